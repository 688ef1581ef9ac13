"""The few fields that stand for a whole sheet: in the bestiary, and when a character is made."""

from dataclasses import dataclass

from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.fields import FieldKind, SheetField
from app.games.libre.fields.choices import choices_of, die_label
from app.games.libre.screens.sheet_view import SheetEntry
from app.games.libre.sheet import Sheet
from app.rules.book.library import Figure
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import parsed
from app.world.text import Words

MOST_CHIPS = 5
MOST_ASKED = 12


@dataclass(frozen=True, slots=True)
class Asked:
    entries: list[SheetEntry]
    left: int
    """How many more fields the sheet has to fill in."""


def at_a_glance(campaign: Campaign, one: Character | Figure) -> list[tuple[Words, int | str]]:
    """Its first numbers that are not 0, with their labels. A full gauge gives its maximum."""
    blueprint, numbers = blueprint_of(campaign), parsed(Sheet, one.sheet).numbers
    found: list[tuple[Words, int | str]] = []
    for field in blueprint.fields:
        value = numbers.get(_main_name(field))
        is_figure = field.kind in (FieldKind.GAUGE, FieldKind.NUMBER, FieldKind.DIE)
        if value and is_figure and not field.empty and field.side in ("", one.side):
            shown = die_label(value) if field.kind is FieldKind.DIE else value
            found.append((blueprint.words(field.label), shown))
        if len(found) == MOST_CHIPS:
            break
    return found


def asked_at_creation(campaign: Campaign, is_hero: bool) -> Asked:
    """Gauges come first, and skills last, since a sheet may have hundreds."""
    blueprint, side = blueprint_of(campaign), Side.HERO if is_hero else Side.ADVERSARY
    own = [f for f in blueprint.fields if f.kind.has_start and f.side in ("", side)]
    own.sort(key=lambda field: (field.kind is not FieldKind.GAUGE, bool(field.action)))
    entries = []
    for field in own[:MOST_ASKED]:
        # One number fills a gauge that begins full.
        name = field.max_name if field.empty else field.name
        label, choices = blueprint.label_of(name), choices_of(blueprint, field)
        path = f"sheet.numbers.{name}"
        entries.append(SheetEntry(name, field.kind, label, field.first_value, path, choices))
    return Asked(entries, len(own) - len(entries))


def _main_name(field: SheetField) -> str:
    return field.max_name if field.kind is FieldKind.GAUGE else field.name
