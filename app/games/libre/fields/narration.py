"""What the journal says when the sheet's design changes."""

from collections.abc import Sequence

from app.games.libre.blueprint.fields import SheetField, SimpleField
from app.rules.narration import note
from app.world.line import GM, Line, Style
from app.world.text import Text, Words

RULE = "libre.sheet"


def field_saved(field: SheetField) -> Line:
    return note("libre.field-saved", RULE, "sheet", label=field.label)


def field_renamed(old: SheetField, new: SheetField) -> Line:
    return note("libre.renamed", "", "swap", old=f"@{old.name}", new=f"@{new.name}")


def field_moved(field: SheetField) -> Line:
    return Line(Text("libre.field-moved", label=field.label), Style.QUIET)


def field_deleted(field: SheetField) -> Line:
    return note("libre.field-deleted", RULE, "trash", label=field.label)


def card_field_saved(field: SimpleField) -> Line:
    return note("libre.card-field-saved", RULE, "cards", label=field.label)


def card_field_deleted(field: SimpleField) -> Line:
    return note("libre.card-field-deleted", RULE, "trash", label=field.label)


def skills_added(count: int) -> Line:
    return note("libre.skills-added", RULE, "sheet", n=count)


def skills_kept(labels: Sequence[Words]) -> Line:
    return note("libre.skills-kept", RULE, "sheet", n=len(labels), labels=tuple(labels))


def skill_action_made(label: str) -> Line:
    return note("libre.skill-action-made", RULE, "die", label=label)


def health_is(gauge: SheetField) -> Line:
    return note("libre.health-is", "libre.health", "heart", label=gauge.label)


def values_kept(sheets: int) -> Line:
    return Line(Text("libre.values-kept", n=sheets), rule=RULE, icon="chest", audience=(GM,))


def values_erased(name: str, sheets: int) -> Line:
    return Line(Text("libre.erased", name=name, n=sheets), icon="trash", audience=(GM,))
