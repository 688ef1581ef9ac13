"""Empoisonné."""

from app.games.ruines.character.condition import Condition, stacks
from app.games.ruines.conditions.penalties.roller import Roller


def poisoned(roller: Roller) -> int:
    """Page 37. Each stack weighs as a level of fatigue does."""
    return -stacks(roller.campaign, roller.id, Condition.POISONED)
