"""Page 12, "Le Change-forme". It changes in `archetypes/passive/change_forme.py`."""

from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.terms import Archetype

CHANGE_FORME = Preset(Archetype.CHANGE_FORME, has_passive=True, has_weakness=True)
# Ruling: the second form fights with red.
SECOND_FORM_DIE = Colour.RED
