"""Page 12, "L'alchimiste". Its artefact is made in `archetypes/fetish.py`."""

from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.terms import Archetype

ALCHIMISTE = Preset(Archetype.ALCHIMISTE, by_kit=True, has_fetish=True)
