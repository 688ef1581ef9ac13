"""Page 12, "Le Surhomme". Its mortal weakness is rolled in `rolls/weakness.py`."""

from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.terms import Archetype

SURHOMME = Preset(Archetype.SURHOMME, die="red", has_passive=True, has_weakness=True)
