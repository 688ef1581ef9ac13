"""Page 12, "Le Colosse"."""

from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.terms import Archetype

COLOSSE = Preset(
    Archetype.COLOSSE, die="red", major_die="green", has_passive=True, has_weakness=True
)
STRENGTH_DIE = Colour.VIOLET
