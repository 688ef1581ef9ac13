"""Working out the computed fields, each after those that it reads."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from app.dice.formula import Formula, read_formula
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import FieldKind
from app.games.libre.formulas.names import value_names_in
from app.rules.rolls.expressions import explained
from app.world.caching.memo import while_alive
from app.world.refusal import Invalid
from app.world.text import Text


@while_alive
def computed_formulas(blueprint: Blueprint) -> Mapping[str, str]:
    """By name, in the order in which to work them out. Raises `CycleError`."""
    formulas = {field.name: field.formula for field in blueprint.of_kind(FieldKind.COMPUTED)}
    needs = {name: value_names_in(formula) for name, formula in formulas.items()}
    order = TopologicalSorter(needs).static_order()
    return {name: formulas[name] for name in order if name in formulas}


def cycle_in(blueprint: Blueprint) -> list[str]:
    """The names along a loop of computed fields, if there is one, with the first again last."""
    try:
        computed_formulas(blueprint)
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def worked_out(
    numbers: Mapping[str, int], formulas: Iterable[tuple[str, str]]
) -> tuple[dict[str, int], dict[str, Text]]:
    """The numbers and the computed fields, then why any of those failed.

    Under the name of a computed field, `numbers` has what is added to it.
    """
    values, errors = dict(numbers), {}
    for name, text in formulas:
        added = values.pop(name, 0)
        try:
            values[name] = value_of(read_formula(text), values) + added
        except Invalid as refusal:
            errors[name] = refusal.text
    return values, errors


def value_of(formula: Formula, values: Mapping[str, int]) -> int:
    """Of a formula without dice. Raises `Invalid` if these numbers make nonsense of it."""
    try:
        with explained(""):
            return formula.value(values)
    except KeyError as missing:
        raise Invalid("libre.no-value", name=missing.args[0]) from None
