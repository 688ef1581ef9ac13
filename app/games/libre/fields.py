"""The GM designs the sheet, one field at a time."""

import re
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from app.games.libre.blueprint import MOST, Blueprint, Kind, SheetField, blueprint_of, publish
from app.games.libre.formulas import check_field
from app.games.libre.names import name_from, values_in
from app.games.libre.renaming import rename_field
from app.games.libre.rolls import MakeRoll
from app.games.libre.sheet import Sheet, sheet_of, strays, with_sheet
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.cards.card import Design
from app.world.entity import Id
from app.world.line import Line, Style
from app.world.refusal import Conflict, Invalid, Missing
from app.world.text import Text

RULE = "libre.sheet"
MOST_FIELDS = 100


class SaveField(Command):
    """Adds a field, or changes the one that it `replaces`."""

    type = "libre.save-field"

    field: SheetField
    replaces: Id = ""

    def run(self, draft: Draft) -> None:
        before = blueprint_of(draft.campaign)
        old, new = before.field(self.replaces) if self.replaces else None, self._tidied()
        _check_name(new.name, (each for each in before.fields if each is not old))
        if new.kind is Kind.GAUGE and new.start < 0:
            raise Invalid("invalid.too-small", field="field.start", limit=0)
        if old:
            after = before.but(fields=tuple(new if f is old else f for f in before.fields))
        elif len(before.fields) < MOST_FIELDS:
            after = before.but(fields=_with_one_more(before.fields, new))
        else:
            raise Invalid("invalid.too-many", limit=MOST_FIELDS)
        if old and old.name != new.name:
            after = rename_field(draft, after, old.name, new.name)
        if new.kind.has_formula:
            check_field(after, after.field(new.name))
        draft.note(Text("libre.field-saved", label=new.label), rule=RULE, icon="sheet")
        if old and old.name != new.name:
            draft.note(Text("libre.renamed", old=f"@{old.name}", new=f"@{new.name}"), icon="swap")
        _replace(draft, after, new if old and old.kind is not new.kind else None)

    def _tidied(self) -> SheetField:
        field = self.field
        # "Load max" is a fair label, but `load_max` is what a gauge `load` would need.
        made_up = re.sub(f"{MOST}$", "max", name_from(field.label))
        return field.but(
            name=name_from(field.name) if field.name else self.replaces or made_up,
            start=field.start if field.kind.has_start else 0,
            formula=field.formula if field.kind.has_formula else "",
            refills=field.refills and field.kind is Kind.GAUGE,
        )


class MoveField(Command):
    type = "libre.move-field"

    name: Id
    place: Annotated[int, Field(ge=1, le=MOST_FIELDS)]

    def run(self, draft: Draft) -> None:
        blueprint = blueprint_of(draft.campaign)
        moved = blueprint.field(self.name)
        fields = [field for field in blueprint.fields if field is not moved]
        fields.insert(self.place - 1, moved)
        draft.say(Line(Text("libre.field-moved", label=moved.label), Style.QUIET))
        _replace(draft, blueprint.but(fields=tuple(fields)))


class DeleteField(Command):
    """Sheets keep its values, which come back with any field of that name."""

    type = "libre.delete-field"

    name: Id

    def run(self, draft: Draft) -> None:
        blueprint = blueprint_of(draft.campaign)
        gone = blueprint.field(self.name)
        draft.note(Text("libre.field-deleted", label=gone.label), rule=RULE, icon="trash")
        others = tuple(field for field in blueprint.fields if field is not gone)
        _replace(draft, blueprint.but(fields=others), gone)


class EraseValues(Command):
    """Erases from every sheet what it keeps under a name that no field has."""

    type = "libre.erase"

    name: Id

    def run(self, draft: Draft) -> None:
        blueprint = blueprint_of(draft.campaign)
        holders = [
            one
            for one in draft.campaign.characters.values()
            if self.name in dict(strays(blueprint, sheet_of(one)))
        ]
        if not holders:
            raise Missing("not-found", field="name")
        draft.put_all(with_sheet(one, self._erased(blueprint, sheet_of(one))) for one in holders)
        draft.note(Text("libre.erased", name=self.name, n=len(holders)), icon="trash", secret=True)

    def _erased(self, blueprint: Blueprint, sheet: Sheet) -> Sheet:
        numbers, texts = dict(sheet.numbers), dict(sheet.texts)
        for values, in_use in ((numbers, blueprint.numbers), (texts, blueprint.texts)):
            if self.name not in in_use:
                values.pop(self.name, None)
        return Sheet(numbers=numbers, texts=texts)


def _with_one_more(fields: tuple[SheetField, ...], new: SheetField) -> tuple[SheetField, ...]:
    """Long texts that end the sheet stay at its foot, or they would push numbers out of sight."""
    place = len(fields)
    while new.kind is not Kind.NOTES and place and fields[place - 1].kind is Kind.NOTES:
        place -= 1
    return (*fields[:place], new, *fields[place:])


def _check_name(name: str, others: Iterable[SheetField]) -> None:
    if not name[:1].isalpha() or name.endswith(MOST):
        raise Invalid("libre.field-name", field="field.name")
    for other in others:
        if other.name == name:
            raise Invalid(
                "libre.name-taken", field="field.name", name=f"@{name}", label=other.label
            )


def _replace(draft: Draft, after: Blueprint, changed: SheetField | None = None) -> None:
    """`changed` is a field that has gone, or that is now of another kind."""
    for field in after.fields:
        for name in set(values_in(field.formula)).difference(after.readable):
            raise Conflict("libre.in-use", name=f"@{name}", label=field.label)
    was = blueprint_of(draft.campaign).health
    publish(draft, after)
    if (health := after.health) and health.label != (was and was.label):
        draft.note(Text("libre.health-is", label=health.label), rule="libre.health", icon="heart")
    if changed:
        _tell_what_is_left(draft, after, changed)
        draft.remove(
            *(c for c in draft.campaign.calls.values() if MakeRoll.is_called(c, changed.name))
        )


def _tell_what_is_left(draft: Draft, blueprint: Blueprint, field: SheetField) -> None:
    campaign, names = draft.campaign, {field.name, field.most}
    kept = (dict(strays(blueprint, sheet_of(one))) for one in campaign.characters.values())
    if sheets := sum(bool(names & each.keys()) for each in kept):
        draft.note(Text("libre.values-kept", n=sheets), rule=RULE, icon="chest", secret=True)
    lost = names.difference(blueprint.readable)
    if cards := sum(bool(lost & _names_on(design)) for design in campaign.designs.values()):
        draft.note(Text("libre.cards-left", n=cards), icon="cards", secret=True)


def _names_on(design: Design) -> set[str]:
    aimed = (each.target for some in (design.modifiers, design.impacts) for each in some)
    return {*values_in(design.dice), *aimed}
