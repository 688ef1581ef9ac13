"""Page 12, "L'Assassin". Sang pour Sang lasts for the rest of the fight."""

from app.games.aqua_somnia.archetypes.stance import Stance
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.terms import Archetype

# No defence (`UNGUARDED`), the initiative (`initiative_rank`), and 2 PV a blow (`usual_damage`).
BLOOD_FOR_BLOOD = {
    Condition.BLOOD_FOR_BLOOD: Stance(Archetype.ASSASSIN, "aqua-somnia.assassin", final=True)
}
