"""Page 12, "Le Moine / Le Prieur". Its meditation is in `archetypes/artefact/monk.py`."""

from app.games.aqua_somnia.character.archetypes.preset import Equipment, Preset
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.terms import Archetype


def _combat_die(equipment: Equipment) -> Colour:
    return Colour.BLUE


MONK = Preset(Archetype.MONK, by_kit=True, combat_die=_combat_die, peaceful=True)
