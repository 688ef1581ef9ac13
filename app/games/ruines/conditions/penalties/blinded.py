"""Aveuglé."""

from app.games.ruines.character.condition import Condition
from app.games.ruines.conditions.penalties.roller import Roller
from app.games.ruines.skills import Skill

NEED_SIGHT = frozenset({Skill.COMBAT, Skill.ESQUIVE, Skill.TIR, Skill.PERCEPTION, Skill.ARTISANAT})


def blinded(roller: Roller) -> int:
    """Page 37. -4 to what needs sight."""
    # Ruling: the GM marks on the sheet any other skill that needs sight.
    needs_sight = roller.skill in NEED_SIGHT or roller.skill in roller.sheet.need_sight
    if needs_sight and roller.has(Condition.BLINDED):
        return roller.numbers.blinded
    return 0
