"""Immobilisé."""

from app.games.ruines.character.condition import Condition, is_down
from app.games.ruines.conditions.penalties.grappled import is_grappling
from app.games.ruines.conditions.penalties.roller import Roller
from app.games.ruines.skills import Skill
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.character import Character


def immobilised(roller: Roller) -> int:
    """Page 37. -4 to Esquive."""
    if roller.skill is Skill.ESQUIVE and roller.has(Condition.IMMOBILISED):
        return roller.numbers.immobilised
    return 0


def is_pinned(campaign: Campaign, character: str) -> bool:
    """Page 37. It cannot move."""
    # Ruling: nor can either of two who grapple.
    return has(campaign, character, Condition.IMMOBILISED) or is_grappling(campaign, character)


def can_move(campaign: Campaign, character: Character) -> bool:
    return not is_down(campaign, character) and not is_pinned(campaign, character.id)
