"""A value that is typed on a sheet, or that a new sheet is given, must fit its field."""

from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import INPUT_KINDS, SheetField, SimpleField
from app.games.libre.sheet import ListRow, Sheet
from app.world.journal.change import Path
from app.world.refusal import Invalid


def field_at(blueprint: Blueprint, path: Path) -> SimpleField | None:
    """The field or the column of the value at that path of a sheet, unless it is set aside."""
    found: SimpleField | None = None
    match path:
        case (group, name):
            found = blueprint.fields_by_name.get(name)
        case ("lists", name, _, group, column) if name in blueprint.lists:
            found = next((c for c in blueprint.lists[name].columns if c.name == column), None)
    is_there = found and (found.kind.has_start if group == "numbers" else found.kind.is_words)
    return found if is_there else None


def check_number(blueprint: Blueprint, path: Path, value: object, field: str) -> None:
    """A gauge is left to its own limits, which depend on the rest of the sheet."""
    own = field_at(blueprint, path)
    if own and own.kind in INPUT_KINDS and isinstance(value, int):
        own.check_value(value, field)


def check_new_numbers(blueprint: Blueprint, sheet: Sheet, before: Sheet, within: str) -> None:
    """What it had `before` stands, even if the field's bounds have changed since."""
    known = dict(before.all_numbers())
    for path, value in sheet.all_numbers():
        if known.get(path) != value:
            check_number(blueprint, path, value, ".".join((within, *path)))


def check_row(field: SheetField, row: ListRow, within: str) -> None:
    numbers = {column.name: column for column in field.columns if column.kind.has_start}
    texts = {column.name for column in field.columns if column.kind.is_words}
    for name in sorted(row.texts.keys() - texts):
        raise Invalid("invalid.unknown-field", field=f"{within}.texts.{name}")
    for name, value in row.numbers.items():
        if name not in numbers:
            raise Invalid("invalid.unknown-field", field=f"{within}.numbers.{name}")
        numbers[name].check_value(value, f"{within}.numbers.{name}")
