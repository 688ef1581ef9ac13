"""Adding, changing, moving and deleting a field."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import BeforeValidator, Field

from app.games.libre.blueprint.actions import FIELD, MODIFIER
from app.games.libre.blueprint.blueprint import MOST_FIELDS, Blueprint, blueprint_of
from app.games.libre.blueprint.fields import MAX_SUFFIX, FieldKind, SheetField, SimpleField
from app.games.libre.checks.actions import RESERVED
from app.games.libre.checks.blueprint import check_room, revise
from app.games.libre.fields import narration
from app.games.libre.fields.changed_options import keep_choices, with_same_start
from app.games.libre.fields.given import from_form, laid_over
from app.games.libre.fields.set_aside import tell_what_is_left
from app.games.libre.formulas.names import free_name, name_from
from app.games.libre.formulas.renaming import rename_field
from app.games.libre.formulas.script import script_of
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Id
from app.world.refusal import Invalid

GIVEN_AFRESH = ("name", "kind", "start", "formula", "section", "refills")
"""A program that knows only of these must not wipe the other settings."""


class SaveField(Command):
    """Adds a field to every sheet, or changes one. A new name reaches all that used the old."""

    type = "libre.save-field"

    field: Annotated[SheetField, BeforeValidator(from_form)]
    """Only its `label` is needed.

    A change gives its `kind`, `start`, `formula`, `section` and `refills` afresh, and keeps any
    other setting that it leaves out.
    """
    replaces: Id = ""
    """The name of the field to change."""

    def run(self, draft: Draft) -> None:
        blueprint = blueprint_of(draft.campaign)
        old = blueprint.field(self.replaces) if self.replaces else None
        new = self._whole(old)
        _check_name(new.name, (each for each in blueprint.fields if each is not old))
        _check_not_reserved(blueprint, new)
        if old:
            _change_field(draft, blueprint, old, new)
        else:
            _add_field(draft, blueprint, new)

    def _whole(self, old: SheetField | None) -> SheetField:
        field = laid_over(old, self.field, always=GIVEN_AFRESH)
        name = name_from(field.name) if field.name else self.replaces or default_name(field.label)
        columns = tuple(_whole_columns(old.columns if old else (), field.columns))
        return with_same_start(old, field.but(name=name, columns=columns))


class MoveField(Command):
    """Moves a field up or down the sheet."""

    type = "libre.move-field"

    name: Id
    place: Annotated[int, Field(ge=1, le=MOST_FIELDS)]
    """Its new place, counted from 1."""

    def run(self, draft: Draft) -> None:
        blueprint = blueprint_of(draft.campaign)
        moved = blueprint.field(self.name)
        fields = [field for field in blueprint.fields if field is not moved]
        fields.insert(self.place - 1, moved)
        draft.say(narration.field_moved(moved))
        _save(draft, blueprint.but(fields=tuple(fields)), moved)


class DeleteField(Command):
    """Deletes a field. Sheets set its values aside, for any later field of that name.

    It is refused with `libre.in-use` while a formula reads it.
    """

    type = "libre.delete-field"

    name: Id

    def run(self, draft: Draft) -> None:
        blueprint = blueprint_of(draft.campaign)
        deleted = blueprint.field(self.name)
        draft.say(narration.field_deleted(deleted))
        _save(
            draft,
            blueprint.but(fields=tuple(f for f in blueprint.fields if f is not deleted)),
            deleted,
        )
        tell_what_is_left(draft, deleted)
        _cancel_called_rolls(draft, deleted)


def default_name(label: str) -> str:
    """`Load max` is a fair label, but `load_max` is what a gauge `load` would need."""
    return re.sub(f"{MAX_SUFFIX}$", "max", name_from(label))


def with_fields(blueprint: Blueprint, new: tuple[SheetField, ...]) -> Blueprint:
    """Long texts that end the sheet stay at its foot, or they would push numbers out of sight."""
    fields, place, notes = blueprint.fields, len(blueprint.fields), FieldKind.NOTES
    while new[0].kind is not notes and place and fields[place - 1].kind is notes:
        place -= 1
    return blueprint.but(fields=(*fields[:place], *new, *fields[place:]))


def _whole_columns(
    before: tuple[SimpleField, ...], given: tuple[SimpleField, ...]
) -> Iterator[SimpleField]:
    """Rows keep their cells by name, so a column that is given none is found by its label."""
    by_name, names = {each.name: each for each in before}, {c.label: c.name for c in before}
    taken = {each.name for each in given}
    for column in given:
        name = column.name or names.get(column.label, "")
        if not column.name and (not name or name in taken):
            name = free_name(column.label, taken, "column")
        taken.add(name := name if name in by_name else name_from(name))
        old = by_name.get(name)
        yield with_same_start(old, laid_over(old, column).but(name=name))


def _add_field(draft: Draft, blueprint: Blueprint, new: SheetField) -> None:
    check_room(blueprint.fields, MOST_FIELDS)
    draft.say(narration.field_saved(new))
    _save(draft, with_fields(blueprint, (new,)), new)
    keep_choices(draft, None, new)


def _change_field(draft: Draft, blueprint: Blueprint, old: SheetField, new: SheetField) -> None:
    blueprint = blueprint.but(fields=tuple(new if f is old else f for f in blueprint.fields))
    draft.say(narration.field_saved(new))
    if old.name != new.name:
        blueprint = rename_field(draft, blueprint, old.name, new.name)
        draft.say(narration.field_renamed(old, new))
    _save(draft, blueprint, new)
    keep_choices(draft, old, new)
    if (old.kind, old.options, old.columns) != (new.kind, new.options, new.columns):
        tell_what_is_left(draft, new)
    if (old.kind, old.action) != (new.kind, new.action):
        _cancel_called_rolls(draft, new)


def _check_name(name: str, others: Iterable[SheetField]) -> None:
    if not name[:1].isalpha() or name.endswith(MAX_SUFFIX):
        raise Invalid("libre.field-name", field="field.name")
    for other in others:
        if other.name == name:
            raise Invalid(
                "libre.name-taken", field="field.name", name=f"@{name}", label=other.label
            )


def _check_not_reserved(blueprint: Blueprint, field: SheetField) -> None:
    """It would take the place of the `@field`, `@modifier` or `@target.x` that the game reads."""
    name = field.name
    is_taken = field.kind is FieldKind.LIST and name in RESERVED
    if name in (FIELD, MODIFIER) and name not in blueprint.fields_by_name:
        scripts = (script_of(action, blueprint.shapes) for action in blueprint.actions)
        is_taken = any(name in each.of_actor | each.of_target for each in scripts) or any(
            name in each.modifiers for each in blueprint.conditions
        )
    if is_taken:
        raise Invalid("libre.name-reserved", field="field.name", name=name)


def _save(draft: Draft, blueprint: Blueprint, field: SheetField) -> None:
    """That field has changed, or gone."""
    places = (n for n, each in enumerate(blueprint.fields) if each.name == field.name)
    part = next((("fields", place) for place in places), ())
    old_health, health = blueprint_of(draft.campaign).health, blueprint.health
    revise(draft, blueprint, part, "field", f"@{field.name}")
    if health and not (old_health and old_health.label == health.label):
        draft.say(narration.health_is(health))


def _cancel_called_rolls(draft: Draft, field: SheetField) -> None:
    calls = draft.campaign.calls.values()
    draft.remove(*(c for c in calls if field.name in map(c.command.get, ("roll", "field"))))
