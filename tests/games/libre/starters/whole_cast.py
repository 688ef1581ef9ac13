"""A starter with all its heroes and adversaries at the table, and every way to play an action."""

import tomllib
from fractions import Fraction
from itertools import product
from types import SimpleNamespace

from app.formats.game_files.starters import starter_file
from app.games.libre.actions.act import Act
from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.formulas.profile import profile
from app.games.libre.sheet import sheet_of
from tests.helpers.memory.table import Table

MODIFIERS = ((0, 0), (-2, 1), (1, -1))
"""The actor's and the target's."""


class WholeCast(Table):
    """Nobody is fighting or on the map. Characters and cards go by their names in the file."""

    def __init__(self, starter):
        text = starter_file("libre", starter).read_text("utf-8")
        self.file = tomllib.loads(text)
        heroes, foes = ([one["name"] for one in self.file[side]] for side in ("hero", "adversary"))
        everyone = f"[sample]\nheroes = {heroes}\nadversaries = {foes}"
        super().__init__("libre", sample=True, starter=text.partition("[sample]")[0] + everyone)
        self.do("fight.end")
        entries = (*self.file["hero"], *self.file["adversary"])
        by_label = {one.name: one.id for one in self.campaign.cast}
        self.ids = {one["name"]: by_label[one["label"]["en"]] for one in entries}
        for id in self.ids.values():
            self.do("token.remove", token=self.campaign.placed[id].id)

    @property
    def blueprint(self):
        return blueprint_of(self.campaign)

    @property
    def actions_with_bands(self):
        return {action.name for action in self.blueprint.actions if action.verdict_roll}

    def act(self, name, action, *targets, **more):
        aimed = [self.ids[target] for target in targets]
        return self.do("libre.act", character=self.ids[name], action=action, targets=aimed, **more)

    def figure(self, name, action, target):
        """The one chance that a button shows."""
        fields = {"character": self.ids[name], "action": action, "targets": [self.ids[target]]}
        return self.odds("libre.act", **fields).success

    def of(self, name):
        """Its numbers, with what its cards and conditions add."""
        return SimpleNamespace(**self._profile(name).values)

    def set(self, name, **numbers):
        for field, value in numbers.items():
            path = f"sheet.numbers.{field}"
            self.do("character.edit", character=self.ids[name], field=path, value=value)

    def conditions(self, name):
        return {effect.condition for effect in self.campaign.effects_on(self.ids[name])}

    def is_down(self, name):
        return self._profile(name).is_down

    def offers_without_odds(self):
        """A character's offers share one allowance of work, which ten characters must not spend."""
        offers = [each for each in self.offers() if isinstance(each.proposal.command, Act)]
        banded = [o for o in offers if o.proposal.command.action in self.actions_with_bands]
        assert banded
        return [offer.proposal.command for offer in banded if not offer.odds]

    def check_odds(self, action_name, rule):
        """`rule(actor, target, given)` is an icepool die of the names of bands."""
        action, checked = self.blueprint.action(action_name), 0
        for name in self._side(action.side):
            foes = self._side("adversary" if name in self._side("hero") else "hero")
            targets = [None] if action.target == "none" else foes
            for (source, given), target, inputs, (mine, theirs) in product(
                self._sources(name, action), targets, _inputs(action), MODIFIERS
            ):
                odds = self.odds(
                    "libre.act",
                    character=self.ids[name],
                    action=action.name,
                    targets=[self.ids[target]] if target else [],
                    inputs=inputs,
                    modifier=mine,
                    target_modifier=theirs,
                    **source,
                )
                case = (name, target, given, inputs, mine, theirs)
                assert odds, case
                actor, other = self.of(name), target and self.of(target)
                actor.modifier = mine
                if other:
                    other.modifier = theirs
                die = rule(actor, other, SimpleNamespace(**given, **inputs))
                expected = {band: Fraction(n, die.denominator()) for band, n in die.items() if n}
                found = {each.name: odds.of(each.name) for each in odds.outcomes}
                assert {band: p for band, p in found.items() if p} == expected, case
                checked += 1
        assert checked

    def _profile(self, name):
        return profile(self.campaign, self.campaign.characters[self.ids[name]])

    def _side(self, side):
        return [one["name"] for one in self.file[side]] if side else list(self.ids)

    def _sources(self, name, action):
        """Each card, field or row that plays it: what the command says, and what the rule reads."""
        id = self.ids[name]
        for card in self.file["card"]:
            if action.name in card.get("actions", ()):
                yield {"card": self._held(id, card["label"]["en"])}, card.get("values", {})
        fields = [field for field in self.blueprint.fields if field.action == action.name]
        for field in fields:
            rows = sheet_of(self.campaign.characters[id]).lists.get(field.name, {})
            for key, row in rows.items():
                value = row.numbers[field.rolled_column.name]
                yield {"field": field.name, "row": key}, {"field": value}
            if not field.columns and name in self._side(field.side):
                yield {"field": field.name}, {"field": getattr(self.of(name), field.name)}
        if not (action.card or fields):
            yield {}, {}

    def _held(self, id, label):
        design = next(each for each in self.campaign.designs.values() if each.name == label)
        self.do("card.give", character=id, source=design.id)
        return next(card.id for card, its in self.campaign.held_by(id) if its.name == label)


def _inputs(action):
    """Each way to set its switches and choices."""
    values = ([option.value for option in each.options] or [0, 1] for each in action.inputs)
    names = [each.name for each in action.inputs]
    return [dict(zip(names, chosen, strict=True)) for chosen in product(*values)]
