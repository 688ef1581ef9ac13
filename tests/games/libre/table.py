"""An empty campaign whose sheet has been given a few fields, and one hero."""

from app.games.libre.blueprint.blueprint import blueprint_of
from tests.helpers.memory.table import Table


class BlankTable(Table):
    def __init__(self):
        super().__init__("libre")

    @property
    def blueprint(self):
        return blueprint_of(self.campaign)

    def field(self, label, kind="number", replaces="", **more):
        field = {"label": label, "kind": kind, **more}
        return self.do("libre.save-field", field=field, replaces=replaces)


class LibreTable(BlankTable):
    def __init__(self):
        super().__init__()
        self.field("Force", start=2)
        self.field("Guard", "computed", formula="10+@force/2")
        self.field("Strike", "roll", formula="1d20+@force")
        self.aude = self.make("Aude", force=3)

    def make(self, name, side="hero", **numbers):
        self.do("character.create", name=name, side=side, sheet={"numbers": numbers})
        return self.id(name)

    def values(self, one=None, seat=None):
        seen = self.view(seat)
        return seen.game.dice.vocabulary(seen.campaign, one or self.aude).values

    def give(self, **design):
        self.do("card.give", character=self.aude, design={"name": "Thing", **design})
        return max(self.campaign.cards)

    def affect(self, one=None, **impact):
        return self.do("character.affect", characters=[one or self.aude], impact=impact)

    def roll(self, name, *dice, **more):
        return self.do("libre.roll", character=self.aude, roll=name, dice=dice, **more)

    @property
    def total(self):
        return next(line.roll.total for line in self.journal[-1].lines if line.roll)
