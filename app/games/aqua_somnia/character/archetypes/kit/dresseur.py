"""Page 12, "Le Dresseur". It takes its familiars in `archetypes/kit/dresseur.py`."""

from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.terms import Archetype

DRESSEUR = Preset(Archetype.DRESSEUR, by_kit=True)
