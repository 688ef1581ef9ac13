"""Page 12, "L'Invocateur". What it does is in `archetypes/artefact/summoner`."""

from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.terms import Archetype

SUMMONER = Preset(Archetype.SUMMONER, by_kit=True, has_weakness=True)
