"""Page 12, "La Geisha"."""

from app.games.aqua_somnia.character.archetypes.preset import Equipment, Preset
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.terms import Archetype


def _combat_die(equipment: Equipment) -> Colour:
    return Colour.WHITE if equipment.firearm else Colour.BLUE


GEISHA = Preset(Archetype.GEISHA, by_kit=True, combat_die=_combat_die)
