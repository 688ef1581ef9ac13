"""The values of a field that is picked from a list, with the words for each."""

from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import DIE_SIZES, FieldKind, SimpleField
from app.rules.proposal import Choice
from app.world.text import Text

YES_OR_NO = (Choice(0, Text("libre.sheet.no")), Choice(1, Text("libre.sheet.yes")))


def choices_of(blueprint: Blueprint, field: SimpleField, *held: int) -> tuple[Choice, ...]:
    """Empty for a field that is typed. What a sheet has `held` since before a change stays in."""
    match field.kind:
        case FieldKind.SWITCH:
            return YES_OR_NO
        case FieldKind.DIE:
            sizes = sorted({0, *DIE_SIZES, field.first_value, *held})
            return tuple(Choice(sides, die_label(sides)) for sides in sizes)
        case FieldKind.CHOICE:
            options = (Choice(each.value, blueprint.words(each.label)) for each in field.options)
            return (*options, *(Choice(n, str(n)) for n in held if not field.option(n)))
    return ()


def die_label(sides: int) -> str:
    return f"d{sides}" if sides > 0 else "—"
