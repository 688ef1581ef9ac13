"""Page 12, "Le Tank". It has one role at a time."""

from app.games.aqua_somnia.archetypes.stance import Stance
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.terms import Archetype

RULE = "aqua-somnia.archetypes"
TANK_ROLES = {
    # Its enemies can attack nobody else: `forced_target`, in `fights/melee/enemies.py`.
    Condition.TAUNTING: Stance(Archetype.TANK, RULE),
    # It can take its allies' wounds: `fights/wounds/taking_the_blow.py`.
    Condition.BODYGUARD: Stance(Archetype.TANK, RULE),
}
