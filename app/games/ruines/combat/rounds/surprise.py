"""Embuscade et surprise."""

from app.world.campaign import Campaign
from app.world.character import Character


def is_surprised(campaign: Campaign, character: Character) -> bool:
    """Page 30. Whoever is surprised cannot react: every attack on it is a free attack."""
    fight = campaign.fight
    if fight is None or fight.round > 1:
        return False
    # Ruling: it lasts for the ambushers' turn. Their victims then take their own as usual.
    enemy = character.side.other
    return fight.ambush == enemy and fight.turn == enemy
