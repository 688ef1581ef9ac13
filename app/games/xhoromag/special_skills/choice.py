"""Two special skills, or one in which she specialises."""

from app.games.xhoromag.sheet import SpecialSkill
from app.world.refusal import Invalid

SPECIALTIES = (SpecialSkill.TWO_WEAPONS, SpecialSkill.PSYCHIC)


def specialty_from(chosen: tuple[SpecialSkill, ...]) -> str:
    """Under "Compétences Spéciales". Raises `Invalid` for any other choice."""
    if len(chosen) == 2:
        return ""
    if len(chosen) == 1 and chosen[0] in SPECIALTIES:
        return chosen[0].value
    raise Invalid("xhoromag.talents")
