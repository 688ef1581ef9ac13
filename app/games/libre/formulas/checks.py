"""Whether formulas make sense, before any sheet has given them numbers."""

from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from app.dice.notation import parse
from app.dice.spelling import Vocabulary
from app.dice.tree import Dice, DiceError, Node, Pool, walk
from app.games.libre.blueprint import Blueprint, FieldKind, SheetField
from app.games.libre.formulas.names import value_names_in
from app.rules.rolls.expressions import parsed_dice
from app.world.refusal import Invalid

MOST_SIDES = 1000
FORMULA_INPUT = "field.formula"


def check_field(blueprint: Blueprint, field: SheetField) -> None:
    """Raises `Invalid` for a formula that no sheet could use."""
    if not field.kind.has_formula:
        return
    if not field.formula:
        raise Invalid("invalid.empty", field=FORMULA_INPUT)
    node = checked_formula(blueprint, field.formula, FORMULA_INPUT, field.name)
    dice = [each.in_full if isinstance(each, Pool) else each for each in walk(node)]
    sides = [len(each.shape.values) for each in dice if isinstance(each, Dice)]
    if sides and field.kind is FieldKind.COMPUTED:
        raise Invalid("libre.computed-dice", field=FORMULA_INPUT)
    if any(count > MOST_SIDES for count in sides):
        raise Invalid("libre.too-many-sides", field=FORMULA_INPUT, limit=MOST_SIDES)
    computing_order(blueprint)


def checked_formula(
    blueprint: Blueprint, formula: str, input_name: str, own_name: str = ""
) -> Node:
    """It passes if some sheet could roll it: `@a/@b` is only wrong for those whose `@b` is 0."""
    names = value_names_in(formula)
    for name in names:
        _check_name(blueprint, name, input_name, own_name)
    # Three made-up sheets are tried. In the last two, values differ, so that `@a-@b` is not 0.
    starts = {name: each.start for each in blueprint.fields for name in each.numbers}
    rising = {name: place for place, name in enumerate(names, 2)}
    falling = {name: place for place, name in enumerate(reversed(names), 20)}
    for values in (rising | starts, falling):
        with suppress(DiceError):
            return parse(formula, Vocabulary(blueprint.shapes, values))
    return parsed_dice(formula, input_name, Vocabulary(blueprint.shapes, rising))


def computing_order(blueprint: Blueprint) -> list[SheetField]:
    """The computed fields, each after those that it reads. Raises `Invalid` for a cycle."""
    computed = {field.name: field for field in blueprint.of_kind(FieldKind.COMPUTED)}
    needs = {name: value_names_in(field.formula) for name, field in computed.items()}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        loop = " → ".join(f"@{name}" for name in reversed(error.args[1]))
        raise Invalid("libre.cycle", field=FORMULA_INPUT, loop=loop) from None
    return [computed[name] for name in order if name in computed]


def _check_name(blueprint: Blueprint, name: str, input_name: str, own_name: str) -> None:
    if name in (readable := blueprint.readable):
        return
    if any(each.name == name for each in blueprint.fields):
        raise Invalid("libre.not-a-number", field=input_name, name=name)
    known = tuple(f"@{each}" for each in readable if each != own_name)[:12]
    code = "libre.unknown-name" if known else "libre.no-names"
    raise Invalid(code, field=input_name, name=name, known=known)
