"""Page 12, "Le Tank". Its two roles are in `archetypes/stances.py`."""

from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.terms import Archetype

TANK = Preset(Archetype.TANK, pv=8, major_die="green", has_passive=True)
