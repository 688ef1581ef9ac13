"""Quitte ou double. The stake is what the margin is multiplied by, in `values/contest.py`."""

from app.games.ruines.character.condition import Condition
from app.games.ruines.rolls.values.contest import Contest
from app.games.ruines.rolls.values.skill_roll import SkillRoll
from app.rules.draft import Draft
from app.rules.effects import condition_on, set_condition
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.effect import Until

MELEE, SHOT = "melee", "shot"
"""What a stake can be about, besides a pair of skills."""


def double_or_nothing(play: Play, rolls: Contest, about: str) -> None:
    """Page 12. A tie raises the stake for the next try, and any other result clears it."""
    if not isinstance(rolls.rival, SkillRoll):
        return
    next_stake = rolls.stake + 1 if rolls.is_tie else 1
    play.at_end(set_stake, rolls.actor.id, rolls.rival.id, about, next_stake)


def stake_between(campaign: Campaign, one: str, other: str, about: str) -> int:
    """It counts only if the same two try the same thing."""
    stake = condition_on(campaign, min(one, other), Condition.STAKE, max(one, other))
    return stake.stacks if stake and stake.about == about else 1


def set_stake(draft: Draft, one: str, other: str, about: str, multiplier: int) -> None:
    first, second = sorted((one, other))
    before = condition_on(draft.campaign, first, Condition.STAKE, second)
    if multiplier > 1:
        # Ruling: in a fight, it lapses at the end of the next round.
        fields = {"stacks": multiplier, "about": about, "until": Until.ROUND, "left": 2}
        set_condition(draft, first, Condition.STAKE, second, **fields)
    elif before:
        draft.remove(before)


def clear_stakes(draft: Draft) -> None:
    draft.remove(*draft.campaign.effects_of_kind(Condition.STAKE))
