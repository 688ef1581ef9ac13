"""Adding, changing, moving and deleting a field."""

import re
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from app.games.libre.blueprint.blueprint import MOST_FIELDS, Blueprint, blueprint_of
from app.games.libre.blueprint.fields import MAX_SUFFIX, FieldKind, SheetField
from app.games.libre.checks.blueprint import check_room, revise
from app.games.libre.checks.fields import foreign_settings
from app.games.libre.fields import narration
from app.games.libre.fields.set_aside import tell_what_is_left
from app.games.libre.formulas.names import name_from
from app.games.libre.formulas.renaming import rename_field
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Id
from app.world.refusal import Invalid


class SaveField(Command):
    """Adds a field to every sheet, or changes one. A new name reaches all that used the old."""

    type = "libre.save-field"

    field: SheetField
    """Only its `label` is needed. A change gives all its new parts."""
    replaces: Id = ""
    """The name of the field to change."""

    def run(self, draft: Draft) -> None:
        blueprint = blueprint_of(draft.campaign)
        old = blueprint.field(self.replaces) if self.replaces else None
        new = self._normalised()
        _check_name(new.name, (each for each in blueprint.fields if each is not old))
        if old:
            _change_field(draft, blueprint, old, new)
        else:
            _add_field(draft, blueprint, new)

    def _normalised(self) -> SheetField:
        """With a name, and without the parts that its kind does not have."""
        field = self.field.but(**foreign_settings(self.field))
        # "Load max" is a fair label, but `load_max` is what a gauge `load` would need.
        from_label = re.sub(f"{MAX_SUFFIX}$", "max", name_from(field.label))
        return field.but(
            name=name_from(field.name) if field.name else self.replaces or from_label,
            columns=tuple(
                each.but(name=name_from(each.name or each.label)) for each in field.columns
            ),
        )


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


def _add_field(draft: Draft, blueprint: Blueprint, new: SheetField) -> None:
    """Long texts that end the sheet stay at its foot, or they would push numbers out of sight."""
    fields, place = blueprint.fields, len(blueprint.fields)
    check_room(fields, MOST_FIELDS)
    while new.kind is not FieldKind.NOTES and place and fields[place - 1].kind is FieldKind.NOTES:
        place -= 1
    blueprint = blueprint.but(fields=(*fields[:place], new, *fields[place:]))
    draft.say(narration.field_saved(new))
    _save(draft, blueprint, new)


def _change_field(draft: Draft, blueprint: Blueprint, old: SheetField, new: SheetField) -> None:
    blueprint = blueprint.but(fields=tuple(new if f is old else f for f in blueprint.fields))
    draft.say(narration.field_saved(new))
    if old.name != new.name:
        blueprint = rename_field(draft, blueprint, old.name, new.name)
        draft.say(narration.field_renamed(old, new))
    _save(draft, blueprint, new)
    if old.kind is not new.kind:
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
