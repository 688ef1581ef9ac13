"""Page 12, "L'Assassin". Sang pour Sang is in `archetypes/stances.py`."""

from app.games.aqua_somnia.character.archetypes.preset import Equipment, Preset
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.terms import Archetype


def _combat_die(equipment: Equipment) -> Colour:
    return Colour.RED if equipment.armed and not equipment.protected else Colour.BLUE


ASSASSIN = Preset(Archetype.ASSASSIN, by_kit=True, combat_die=_combat_die)
