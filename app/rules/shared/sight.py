"""Whom a rule must leave out of what it tells the players."""

from app.world.campaign import Campaign
from app.world.character import Character


def is_unseen(campaign: Campaign, one: Character) -> bool:
    """It is hidden, or an adversary in the fog."""
    token = None if one.is_hero else campaign.placed.get(one.id)
    return one.hidden or (token is not None and campaign.is_fogged(token.scene, token.point))
