"""A specialist's attack on her enemy's mind. `combat/assault.py` applies it."""

from app.games.xhoromag.sheet import HeroSheet, SpecialSkill

PSYCHIC_ATTACK = 2


def psychic_attack(sheet: HeroSheet) -> int:
    """Under "Pouvoirs Psychiques": the Endurance that her enemy loses at each assault."""
    return PSYCHIC_ATTACK if sheet.specialises_in(SpecialSkill.PSYCHIC) else 0
