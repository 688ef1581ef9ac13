"""The weight of what a character carries."""

from app.world.campaign import Campaign
from app.world.character import Character


def total_weight(campaign: Campaign, one: Character) -> float:
    """Chapter 5, "Équipements". The GM reads it, and sets the sheet's `agility_loss`."""
    return sum((design.weight or 0) * card.quantity for card, design in campaign.held_by(one.id))
