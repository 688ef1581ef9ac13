"""A specialist's attack on her enemy's mind."""

from app.games.xhoromag.sheet import HeroSheet, SpecialSkill

PSYCHIC_ATTACK = 2


def psychic_attack(sheet: HeroSheet) -> int:
    """Under "Pouvoirs Psychiques": the Endurance that her enemy loses at each assault."""
    return PSYCHIC_ATTACK if sheet.specialises_in(SpecialSkill.PSYCHIC) else 0


def endurance_after_psychic_attack(endurance: int, attack: int) -> int:
    """Under "Pouvoirs Psychiques": whoever wins the assault."""
    # Ruling: Protection does not stop it, and it is no part of a grave wound.
    return max(0, endurance - attack)
