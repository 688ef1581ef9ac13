"""Lutte. `combat/attacking/weapons.py` keeps weapons out of it."""

from app.games.ruines.character.condition import Condition
from app.games.ruines.conditions import narration
from app.games.ruines.conditions.penalties.roller import Roller
from app.games.ruines.skills import Skill
from app.rules.draft import Draft
from app.rules.effects import condition_on
from app.world.campaign import Campaign
from app.world.text import Name


def grappled(roller: Roller) -> int:
    """Page 37. -4 to Combat and Esquive, for both."""
    if roller.skill in (Skill.COMBAT, Skill.ESQUIVE) and is_grappling(roller.campaign, roller.id):
        return roller.numbers.grappled
    return 0


def break_free(draft: Draft, winner: Name, loser: str) -> None:
    """Page 37. For the winner of an assault."""
    hold = condition_on(draft.campaign, winner.character, Condition.GRAPPLED, loser)
    if hold:
        draft.remove(hold)
        draft.say(narration.breaks_free(winner))


def arm_lock(roller: Roller) -> int:
    """Page 29. -3 to the next roll."""
    if roller.has(Condition.ARM_LOCK):
        return roller.numbers.arm_lock
    return 0


def is_grappling(campaign: Campaign, character: str) -> bool:
    """Holding someone or being held: both count."""
    return any(each.condition == Condition.GRAPPLED for each in campaign.effects_about(character))


def are_grappling(campaign: Campaign, one: str, other: str) -> bool:
    holds = ((one, other), (other, one))
    return any(condition_on(campaign, held, Condition.GRAPPLED, holder) for held, holder in holds)
