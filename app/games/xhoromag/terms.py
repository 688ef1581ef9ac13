"""The labelled numbers from which a sum is made, as the journal and the sheet list them."""

from app.rules.effects import modifiers_on
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Term, Text

SKILL = Text("xhoromag.field.skill")
DEXTERITY = Text("xhoromag.field.dexterity")
DAMAGE = Text("xhoromag.field.damage")
PROTECTION = Text("xhoromag.field.protection")
SPECIALTY = Text("xhoromag.term.specialty")
GRAVE_WOUNDS = Text("xhoromag.term.wounds")
GRAVE_WEAKNESS = Text("xhoromag.term.weakness")
MUTUAL_AID = Text("xhoromag.term.aid")
CELL = Text("xhoromag.term.cell")
VOLLEY = Text("xhoromag.term.volley")
MODIFIER = Text("xhoromag.term.modifier")


def both(first: str, second: str) -> Text:
    return Text("plain", text=(first, second))


def unless_zero(*terms: Term) -> tuple[Term, ...]:
    return tuple(term for term in terms if term.amount)


def modifiers(campaign: Campaign, one: Character, number: str) -> tuple[Term, ...]:
    """What paragraphs and items add to one of its numbers."""
    return tuple(term for target, term in modifiers_on(campaign, one.id) if target == number)
