"""Page 12, "Le Tank". It has one role at a time."""

from app.games.aqua_somnia.archetypes.stance import Stance
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.terms import Archetype

TANK_ROLES = {
    # Its enemies can attack nobody else: `forced_target`, in `fights/melee/enemies.py`.
    Condition.TAUNTING: Stance(Archetype.TANK, "aqua-somnia.archetypes"),
    # It can take its allies' wounds: `fights/wounds/taking_the_blow.py`.
    Condition.BODYGUARD: Stance(Archetype.TANK, "aqua-somnia.archetypes"),
}
