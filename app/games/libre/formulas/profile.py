"""What each `@name` is worth for one character, with what cards and effects add."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from app.cached import cached_property
from app.dice.rolling import roll_by
from app.dice.spelling import Vocabulary
from app.games.libre.blueprint import LARGEST, Blueprint, FieldKind, SheetField, blueprint_of
from app.games.libre.formulas.checks import computing_order
from app.games.libre.formulas.names import value_names_in
from app.games.libre.sheet import completed, sheet_of
from app.rules.effects import modifiers_on
from app.rules.rolls.expressions import parsed_dice
from app.rules.shared.profiles import remembered_profile
from app.rules.status import Gauge
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Invalid
from app.world.text import Term, Text, total

Values = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Profile:
    campaign: Campaign
    character: Character

    @property
    def blueprint(self) -> Blueprint:
        return blueprint_of(self.campaign)

    @cached_property
    def written(self) -> dict[str, int]:
        return completed(self.blueprint, sheet_of(self.character)).numbers

    def modifiers(self, name: str) -> tuple[Term, ...]:
        return tuple(self._modifiers.get(name, ()))

    def number(self, name: str) -> int:
        return self.written[name] + total(self.modifiers(name))

    def gauge(self, field: SheetField) -> Gauge:
        """Only its maximum can be modified."""
        return Gauge(field.label, self.written[field.name], self.maximum(field))

    def maximum(self, gauge: SheetField) -> int:
        """No penalty takes it below 0."""
        return max(0, min(self.number(gauge.max_name), LARGEST))

    @property
    def values(self) -> dict[str, int]:
        return self._values_and_errors[0]

    @property
    def errors(self) -> dict[str, Text]:
        """The computed fields that fail with these numbers, as on a division by zero, and why."""
        return self._values_and_errors[1]

    def values_for(self, formula: str) -> Values:
        """Raises `Invalid` if one of them cannot be computed."""
        return _needed(formula, self.values)

    @cached_property
    def _modifiers(self) -> dict[str, list[Term]]:
        found = defaultdict(list)
        for name, term in modifiers_on(self.campaign, self.character.id):
            found[name].append(term)
        return found

    @cached_property
    def _values_and_errors(self) -> tuple[dict[str, int], dict[str, Text]]:
        blueprint, errors = self.blueprint, {}
        values = {name: self.number(name) for name in blueprint.numbers}
        values |= {
            each.name: self.written[each.name] for each in blueprint.of_kind(FieldKind.GAUGE)
        }
        for field in computing_order(blueprint):
            try:
                result = _computed(field.formula, _needed(field.formula, values))
                values[field.name] = result + total(self.modifiers(field.name))
            except Invalid as refusal:
                errors[field.name] = refusal.text
        return values, errors


def profile(campaign: Campaign, character: Character) -> Profile:
    return remembered_profile(Profile, campaign, character)


def _needed(formula: str, values: dict[str, int]) -> Values:
    for name in (names := value_names_in(formula)):
        if name not in values:
            raise Invalid("libre.no-value", name=name)
    return tuple((name, values[name]) for name in names)


@lru_cache(maxsize=4096)
def _computed(formula: str, values: Values) -> int:
    """It has no dice to throw, and is rounded down as a roll is."""
    node = parsed_dice(formula, "", Vocabulary(values=dict(values)))
    return roll_by(node, lambda _: 0).total
