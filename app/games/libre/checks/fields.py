"""What can be wrong with a field."""

from collections.abc import Iterator, Sequence
from functools import partial

from app.games.libre.blueprint.actions import FIELD
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import (
    COLUMN_KINDS,
    MAX_SUFFIX,
    ROLLED_KINDS,
    FieldKind,
    SheetField,
    SimpleField,
)
from app.games.libre.checks.fault import IN_FORMULAS, Fault, fault, name_faults, raised_by, under
from app.games.libre.formulas.checks import check_formula, check_sheet_name
from app.games.libre.formulas.script import script_of
from app.world.limits import NAME_LENGTH

SETTINGS = {
    "options": (FieldKind.CHOICE,),
    "least": (FieldKind.NUMBER,),
    "most": (FieldKind.NUMBER,),
    "formula": (FieldKind.COMPUTED, FieldKind.ROLL),
    "start": tuple(kind for kind in FieldKind if kind.has_start),
    "action": ROLLED_KINDS,
    "empty": (FieldKind.GAUGE,),
    "refills": (FieldKind.GAUGE,),
    "rest": (FieldKind.GAUGE,),
    "columns": (FieldKind.LIST,),
}
"""The kinds of field that have each."""


def foreign_settings(field: SimpleField) -> dict[str, object]:
    """Those that are given though its kind does not have them, each with its default."""
    known = type(field).model_fields
    foreign = (name for name in SETTINGS if name in known and field.kind not in SETTINGS[name])
    return {n: known[n].default for n in foreign if getattr(field, n) != known[n].default}


def simple_faults(
    blueprint: Blueprint, fields: Sequence[SimpleField], kinds: Sequence[FieldKind]
) -> Iterator[Fault]:
    """Of an action's inputs, a list's columns, or the fields of cards."""
    yield from name_faults(fields, IN_FORMULAS)
    for place, field in enumerate(fields):
        if field.kind not in kinds:
            yield fault((place, "kind"), "libre.one-of", choices=tuple(map(str, kinds)))
        yield from under((place,), _value_faults(field))
        if field.formula:
            yield from raised_by(
                (place, "formula"), partial(check_formula, blueprint, field.formula)
            )


def sheet_field_faults(blueprint: Blueprint, field: SheetField) -> Iterator[Fault]:
    if field.name.endswith(MAX_SUFFIX) or len(field.max_name) > NAME_LENGTH:
        yield fault(("name",), "libre.field-name")
    yield from _value_faults(field)
    if field.kind.has_formula:
        no_dice = "libre.computed-dice" if field.kind is FieldKind.COMPUTED else ""
        known = partial(check_sheet_name, blueprint, own=field.name)
        check = partial(check_formula, blueprint, field.formula, "", no_dice, known)
        yield from raised_by(("formula",), check)
    if field.rest:
        check = partial(check_formula, blueprint, field.rest, no_dice="libre.no-dice-here")
        yield from raised_by(("rest",), check)
    if field.kind is FieldKind.LIST and not field.columns:
        yield fault(("columns",), "invalid.too-few", limit=1)
    yield from under(("columns",), simple_faults(blueprint, field.columns, COLUMN_KINDS))
    if field.action and field.action not in blueprint.actions_by_name:
        yield fault(("action",), "libre.unknown-action", name=field.action)


def tapping_faults(blueprint: Blueprint, field: SheetField) -> Iterator[Fault]:
    """Its action has been found sound."""
    if field.kind is FieldKind.LIST and field.action:
        script = script_of(blueprint.action(field.action), blueprint.shapes)
        if FIELD in script.of_target or not field.rolled_column:
            yield fault(("action",), "libre.list-action")


def _value_faults(field: SimpleField) -> Iterator[Fault]:
    for name in foreign_settings(field):
        yield fault((name,), "libre.not-for-kind", kind=str(field.kind))
    if field.kind is FieldKind.GAUGE and field.start < 0:
        yield fault(("start",), "invalid.too-small", limit=0)
    if field.bounds[0] > field.bounds[1]:
        yield fault(("most",), "invalid.too-small", limit=field.bounds[0])
    elif field.start and (field.options or field.kind is not FieldKind.CHOICE):
        yield from raised_by(("start",), partial(field.check_value, field.start, ""))
    if field.kind is FieldKind.CHOICE and not field.options:
        yield fault(("options",), "invalid.too-few", limit=1)
    for place, option in enumerate(field.options):
        if (first := field.option(option.value)) and first is not option:
            yield fault(("options", place, "value"), "libre.same-value", label=first.label)
