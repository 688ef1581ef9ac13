"""Courir: how far a manoeuvre goes on any kind of map, and the checks on the way."""

from app.games.ruines.conditions.penalties.immobilised import is_pinned
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.rolling import attempt_of, gm_modifier, roll_skill
from app.games.ruines.rolls.spending.after_roll import spend_after_roll
from app.games.ruines.rolls.values.attempt import Attempt
from app.games.ruines.rolls.values.contest import Contest
from app.games.ruines.rolls.values.difficulty import Difficulty, difficulty_of
from app.games.ruines.skills import Skill
from app.games.ruines.turn import Turn, require_standing, spend_manoeuvre
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character

Obstacle = tuple[Attempt, Difficulty]
"""A check that a mover has to pass."""


def pay_for_move(draft: Draft, mover: Character, zones: int, turn: Turn) -> bool:
    """Page 23. A manoeuvre goes one zone, or two at a run. Returns whether it is a run."""
    if turn.free_step:  # Page 26: a dodge gives the first zone.
        zones -= 1
    draft.require(zones <= 2, "ruines.too-far", "ruines.zones")
    if zones:
        spend_manoeuvre(draft, mover)
    Turn.write(draft, mover.id, free_step=False, moved=True)
    return zones == 2


def run_check(campaign: Campaign, mover: Character, modifier: int) -> Obstacle:
    """Page 23. Athlétisme against 13."""
    return obstacle(
        campaign, mover, Skill.ATHLETISME, numbers_of(campaign).run_difficulty, modifier
    )


def obstacle(
    campaign: Campaign, mover: Character, skill: Skill, difficulty: int, modifier: int
) -> Obstacle:
    # Ruling: the check does not take the action.
    attempt = attempt_of(campaign, mover, skill, gm_modifier(modifier), free=True)
    return attempt, difficulty_of(difficulty, "ruines.zones")


def gets_past(play: Play, key: str, obstacle: Obstacle) -> bool:
    attempt, difficulty = obstacle
    result = Contest(roll_skill(play, key, attempt), difficulty)
    return spend_after_roll(play, result, key).succeeds


def require_mobile(draft: Draft, mover: Character) -> None:
    require_standing(draft, mover)
    is_mobile = not is_pinned(draft.campaign, mover.id)
    draft.require(is_mobile, "ruines.pinned", "ruines.immobilised", name=mover.named)
