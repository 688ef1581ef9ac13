"""A fight of Aqua Somnia, with dice named by the face that they show."""

from app.rules.effects import condition_id
from app.world.effect import Effect
from app.world.scene import Token, token_id
from tests.games.aqua_somnia.table import AquaTable, pips
from tests.helpers.dice import LoadedDice


def dice(text):
    """Reads "blue 3, green nul, d6 4" as the numbers of plain dice."""
    pairs = (each.split() for each in text.split(",") if each.strip())
    return [
        int(face) if die == "d6" else pips(die, int(face) if face.isdigit() else face)
        for die, face in pairs
    ]


def trait(*knacks, die="green"):
    return {"name": "Trait", "die": die, "knacks": list(knacks)}


class Scripted(LoadedDice):
    """Its script lasts through the questions of an action, and no other die may be rolled."""

    script = None

    def below(self, size):
        return super().below(size) if self.script is None else self.script.pop(0) - 1


class FightTable(AquaTable):
    def __init__(self, **options):
        super().__init__(**options)
        self.dice = Scripted()

    def fight(self, *order):
        """In that order, whatever the initiative would be."""
        self.do("fight.start", fighters=order)
        self._put(self.campaign.fight.but(order=order, turn=order[0]))

    def place(self, layout="grid", **points):
        """On a map whose squares are 1.5 metres."""
        scene = self._put(self.campaign.scene.but(layout=layout, width=30, height=30, metres=1.5))
        for name, (x, y) in points.items():
            one, at = self.id(name), {"x": x + 0.5, "y": y + 0.5}
            self._put(Token(id=token_id(scene.id, one), scene=scene.id, character=one, **at))

    def play(self, deed, character, rolled="", answers=(), **fields):
        """To its end. Once the `answers` are given, each question gets its default one."""
        self.dice.script = dice(rolled)
        self.act(deed, character, **fields)
        for answer in answers:
            self.answer(answer)
        self.accept()
        left, self.dice.script = self.dice.script, None
        assert not left, "some dice were not rolled"

    def next_round(self):
        round = self.campaign.fight.round
        while self.campaign.fight.round == round:
            self.do("fight.next")
            self.accept()

    def afflict(self, character, condition):
        effect = Effect(
            id=condition_id(character, condition), character=character, condition=condition
        )
        self._put(effect)

    def order(self):
        return [one.name for one in self.campaign.fighters]

    def pvs(self, *characters):
        return tuple(map(self.pv, characters))

    def actions(self, character):
        return self.campaign.fight.states[character]["actions"]

    def three_ways(self, deed, character, **fields):
        odds = self.odds(f"aqua-somnia.{deed}", character=character, **fields)
        return tuple(str(odds.of(outcome)) for outcome in ("win", "tie", "lose"))

    def offered(self, character, seat=None):
        return {o.proposal.command.type.split(".")[1] for o in self.offers(seat, character)}

    def _put(self, entity):
        self.campaign = self.campaign.with_entity(entity.collection, entity.id, entity)
        return entity
