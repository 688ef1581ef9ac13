"""Page 12, "La Courtisane"."""

from app.games.aqua_somnia.character.archetypes.preset import Equipment, Preset
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.terms import Archetype


def _combat_die(equipment: Equipment) -> Colour:
    return Colour.BLUE if equipment.armed else Colour.WHITE


COURTISANE = Preset(Archetype.COURTISANE, by_kit=True, combat_die=_combat_die)
