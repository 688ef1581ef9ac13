"""Page 12, "Le Bricoleur". Its fetish is made in `archetypes/fetish.py`."""

from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.terms import Archetype

BRICOLEUR = Preset(Archetype.BRICOLEUR, by_kit=True, has_fetish=True)
