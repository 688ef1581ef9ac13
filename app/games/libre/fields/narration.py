"""What the journal says when the sheet's design changes."""

from app.games.libre.blueprint.fields import SheetField
from app.rules.narration import note
from app.world.line import GM, Line, Style
from app.world.text import Text

RULE = "libre.sheet"


def field_saved(field: SheetField) -> Line:
    return note("libre.field-saved", RULE, "sheet", label=field.label)


def field_renamed(old: SheetField, new: SheetField) -> Line:
    return note("libre.renamed", "", "swap", old=f"@{old.name}", new=f"@{new.name}")


def field_moved(field: SheetField) -> Line:
    return Line(Text("libre.field-moved", label=field.label), Style.QUIET)


def field_deleted(field: SheetField) -> Line:
    return note("libre.field-deleted", RULE, "trash", label=field.label)


def health_is(gauge: SheetField) -> Line:
    return note("libre.health-is", "libre.health", "heart", label=gauge.label)


def values_kept(sheets: int) -> Line:
    return Line(Text("libre.values-kept", n=sheets), rule=RULE, icon="chest", audience=(GM,))


def values_erased(name: str, sheets: int) -> Line:
    return Line(Text("libre.erased", name=name, n=sheets), icon="trash", audience=(GM,))
