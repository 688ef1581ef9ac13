"""Sonné. `conditions/next_action.py` ends it."""

from app.games.ruines.character.condition import Condition
from app.games.ruines.conditions.penalties.roller import Roller


def stunned(roller: Roller) -> int:
    """Pages 29 and 37. -2 to the next action."""
    # Ruling: it weighs on the next action or reaction. A free roll neither feels it nor ends it.
    if roller.has(Condition.STUNNED) and not roller.rolls_for_free:
        return roller.numbers.stunned
    return 0
