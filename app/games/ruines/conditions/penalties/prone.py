"""Au sol. Getting up is in `combat/manoeuvres/stand_up.py`."""

from app.games.ruines.character.condition import Condition
from app.games.ruines.conditions.penalties.roller import Roller


def prone(roller: Roller) -> int:
    """Page 37. -1 to every roll."""
    if roller.has(Condition.PRONE):
        return roller.numbers.prone
    return 0
