"""Which cards a character carries, and which of them it cannot use."""

from app.games.escarmouche.card_traits import Gear, skill_for
from app.games.escarmouche.sheet import sheet_of
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design
from app.world.character import Character
from app.world.refusal import Conflict


def held_card(campaign: Campaign, holder: Character, id: str) -> tuple[Card, Design]:
    """Raises `Conflict` if it does not hold that card."""
    for card, design in campaign.held_by(holder.id):
        if card.id == id and card.quantity:
            return card, design
    raise Conflict("card-gone")


def carried(campaign: Campaign, holder: Character, kind: Gear) -> list[tuple[Card, Design]]:
    """A face-down card counts for nothing, or the journal would give it away."""
    return [
        (card, design)
        for card, design in campaign.held_by(holder.id)
        if design.kind == kind and card.quantity and not card.face_down
    ]


def lacking_skills(campaign: Campaign, holder: Character) -> dict[str, str]:
    """For each of its weapons and armours that it cannot use, the skill that it lacks."""
    sheet, cards = sheet_of(holder), campaign.held_by(holder.id)
    needed = {c.id: skill_for(d) for c, d in cards if d.kind in (Gear.WEAPON, Gear.ARMOUR)}
    return {id: skill for id, skill in needed.items() if sheet.skill(skill) is None}
