"""What each `@name` is worth for one character, with what cards, effects and conditions add."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from app.cached import cached_property
from app.dice.formula import read_formula
from app.games.libre.blueprint.actions import MODIFIER
from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.blueprint.fields import SheetField
from app.games.libre.blueprint.parts import LARGEST, is_for
from app.games.libre.formulas.computing import computed_formulas, value_of, worked_out
from app.games.libre.formulas.names import value_names_in
from app.games.libre.sheet import DOWN, completed, sheet_of
from app.rules.effects import modifiers_on
from app.rules.shared.profiles import remembered_profile
from app.rules.status import Gauge
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Invalid
from app.world.text import Term, Text, total

NamedValues = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Profile:
    campaign: Campaign
    character: Character

    @cached_property
    def blueprint(self) -> Blueprint:
        return blueprint_of(self.campaign)

    @cached_property
    def written(self) -> dict[str, int]:
        sheet = sheet_of(self.character)
        is_whole = self.blueprint.starts.keys() <= sheet.numbers.keys()
        return (sheet if is_whole else completed(self.blueprint, sheet)).numbers

    def modifiers(self, name: str) -> tuple[Term, ...]:
        return tuple(self._modifiers.get(name, ()))

    @property
    def roll_modifiers(self) -> tuple[Term, ...]:
        """What is added to its rolls, unless a field has taken that name."""
        return () if MODIFIER in self.blueprint.fields_by_name else self.modifiers(MODIFIER)

    def number(self, name: str) -> int:
        return self.written[name] + total(self.modifiers(name))

    def gauge(self, field: SheetField) -> Gauge:
        """Only its maximum can be modified."""
        label = self.blueprint.words(field.label)
        return Gauge(label, self.written[field.name], self.maximum(field))

    def lacks_gauge(self, name: str) -> bool:
        """Whether that is a gauge which only the other side's sheets show."""
        gauge = self.blueprint.gauges.get(name)
        return gauge is not None and not is_for(gauge.side, self.character)

    def maximum(self, gauge: SheetField) -> int:
        """No penalty takes it below 0."""
        return max(0, min(self.number(gauge.max_name), LARGEST))

    @property
    def is_down(self) -> bool:
        if not self.blueprint.down:
            health = self.blueprint.health_of(self.character)
            return health is not None and self.written[health.name] <= 0
        if self.character.veiled and DOWN in self.written:
            return bool(self.written[DOWN])
        with suppress(Invalid):
            return bool(value_of(read_formula(self.blueprint.down), self.values))
        return False

    @cached_property
    def numbers(self) -> dict[str, int]:
        """All but the computed fields, under whose names is only what is added to them."""
        blueprint, lists = self.blueprint, sheet_of(self.character).lists
        numbers = {name: self.written[name] for name in blueprint.numbers}
        for name in self._modifiers.keys() & blueprint.modifiable & blueprint.readable.keys():
            numbers[name] = numbers.get(name, 0) + total(self.modifiers(name))
        numbers |= {gauge.max_name: self.maximum(gauge) for gauge in blueprint.gauges.values()}
        for name, (field, column) in blueprint.list_sums.items():
            rows = lists.get(field, {}).values()
            numbers[name] = sum(row.numbers.get(column, 0) if column else 1 for row in rows)
        return numbers

    @property
    def values(self) -> dict[str, int]:
        return self._values_and_errors[0]

    @property
    def errors(self) -> dict[str, Text]:
        """The computed fields that fail with these numbers, as on a division by zero, and why."""
        return self._values_and_errors[1]

    def value(self, name: str) -> int:
        """Raises `Invalid` if it cannot be computed."""
        if name not in self.values:
            raise Invalid("libre.no-value", name=name)
        return self.values[name]

    def values_for(self, formula: str) -> NamedValues:
        return tuple((name, self.value(name)) for name in value_names_in(formula))

    @cached_property
    def _modifiers(self) -> dict[str, list[Term]]:
        found, blueprint = defaultdict(list), self.blueprint
        for name, term in modifiers_on(self.campaign, self.character.id):
            found[name].append(term)
        for effect in self.campaign.effects_on(self.character.id):
            if condition := blueprint.conditions_by_name.get(effect.condition):
                for name, amount in condition.modifiers.items():
                    found[name].append(Term(blueprint.words(condition.label), amount))
        return found

    @cached_property
    def _values_and_errors(self) -> tuple[dict[str, int], dict[str, Text]]:
        return worked_out(self.numbers, computed_formulas(self.blueprint).items())


def profile(campaign: Campaign, character: Character) -> Profile:
    return remembered_profile(Profile, campaign, character)
