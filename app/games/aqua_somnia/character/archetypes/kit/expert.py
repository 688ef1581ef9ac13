"""Page 12, "L'Expert". Unlike the other kits' archetypes, it is written on the tile."""

from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.terms import Archetype

EXPERT = Preset(Archetype.EXPERT, pv=3, die="white", major_die="violet", minor_die="violet")
