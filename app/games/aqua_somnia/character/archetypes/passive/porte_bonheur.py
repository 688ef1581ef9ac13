"""Page 12, "Le Porte Bonheur". It buys dice in `archetypes/giving_pv.py`."""

from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.terms import Archetype

PORTE_BONHEUR = Preset(Archetype.PORTE_BONHEUR, has_passive=True)
