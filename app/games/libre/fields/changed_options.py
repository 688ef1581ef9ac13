"""When a choice's options change, each sheet, row and card keeps the one that it had.

An option is the same if it keeps its label or, failing that, its number. One that is gone is set
aside as a text under the field's name, and comes back with an option of that label.
"""

from collections.abc import Callable
from typing import TypeVar

from app.games.libre.blueprint.fields import FieldKind, FieldOption, SheetField, SimpleField
from app.games.libre.card_traits import Traits, traits_of
from app.games.libre.everywhere import rewrite_everywhere
from app.games.libre.sheet import ListRow, Sheet, sheet_of, with_sheet
from app.rules.draft import Draft
from app.world.cards.card import Design
from app.world.character import Character
from app.world.entity import Entity

F = TypeVar("F", bound=SimpleField)
Values = TypeVar("Values", Sheet, ListRow, Traits)


def keep_choices(draft: Draft, old: SheetField | None, new: SheetField) -> None:
    if _has_new_options(old, new):
        _on_sheets(draft, lambda sheet: _kept(sheet, old, new))
    before = {column.name: column for column in old.columns} if old else {}
    for column in new.columns:
        if _has_new_options(before.get(column.name), column):
            _in_rows(draft, new.name, before.get(column.name), column)


def keep_card_choices(draft: Draft, old: SimpleField | None, new: SimpleField) -> None:
    def rewritten(it: Entity) -> Entity:
        if isinstance(it, Design) and (kept := _kept(traits_of(it), old, new)) != traits_of(it):
            return it.but(traits=kept.to_json())
        return it

    if _has_new_options(old, new):
        rewrite_everywhere(draft, rewritten)


def with_same_start(old: SimpleField | None, new: F) -> F:
    """A `start` that is left as it was follows its option."""
    if not (old and old.option(new.start) and new.options and new.start == old.first_value):
        return new
    return new.but(start=(_same_option(new.start, old, new) or new.options[0]).value)


def _same_option(value: int, old: SimpleField, new: SimpleField) -> FieldOption | None:
    """What has become of the option that was worth that."""
    was, heir = old.option(value), new.option(value)
    if was is None or (heir and heir.label == was.label):
        return heir
    if namesake := _labelled(new, was.label):
        return namesake
    return heir if heir and not _labelled(old, heir.label) else None


def _has_new_options(old: SimpleField | None, new: SimpleField) -> bool:
    return (
        new.kind is FieldKind.CHOICE
        and bool(new.options)
        and (not old or old.options != new.options)
    )


def _labelled(field: SimpleField, label: str) -> FieldOption | None:
    return next((option for option in field.options if option.label == label), None)


def _kept(values: Values, old: SimpleField | None, new: SimpleField) -> Values:
    name, numbers, texts = new.name, dict(values.numbers), dict(values.texts)
    is_unchosen = name not in numbers or not old or numbers[name] == old.first_value
    if is_unchosen and (back := _labelled(new, texts.get(name, ""))):
        numbers[name] = back.value
        del texts[name]
    elif name in numbers:
        if option := _same_option(numbers[name], old or new, new):
            numbers[name] = option.value
        elif old and (gone := old.option(numbers[name])):
            numbers[name], texts[name] = new.first_value, gone.label
    return values.but(numbers=numbers, texts=texts)


def _in_rows(draft: Draft, name: str, old: SimpleField | None, new: SimpleField) -> None:
    def with_rows(sheet: Sheet) -> Sheet:
        rows = {id: _kept(row, old, new) for id, row in sheet.lists.get(name, {}).items()}
        return sheet.but(lists=sheet.lists | {name: rows}) if rows else sheet

    _on_sheets(draft, with_rows)


def _on_sheets(draft: Draft, change: Callable[[Sheet], Sheet]) -> None:
    def rewritten(it: Entity) -> Entity:
        return with_sheet(it, change(sheet_of(it))) if isinstance(it, Character) else it

    rewrite_everywhere(draft, rewritten)
