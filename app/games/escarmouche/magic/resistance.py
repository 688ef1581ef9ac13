"""Cancelling a spell, which takes no roll and no action."""

from app.games.escarmouche.magic.concentration import can_concentrate
from app.games.escarmouche.sheet import Level, sheet_of
from app.world.campaign import Campaign
from app.world.character import Character


def resists_magic(campaign: Campaign, target: Character, caster: Character, level: Level) -> bool:
    """Chapter 4, "Résistance à la magie"."""
    # Ruling: nobody resists an ally.
    if target.side is caster.side:
        return False
    has_skill = sheet_of(target).resists(level)
    return has_skill and can_concentrate(campaign, target)
