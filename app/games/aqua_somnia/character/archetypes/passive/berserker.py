"""Page 12, "Le Berserker". Its frenzy is in `archetypes/passive/berserker.py`."""

from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.terms import Archetype

BERSERKER = Preset(Archetype.BERSERKER, has_passive=True, has_weakness=True)
FRENZY_DIE = Colour.BLACK
