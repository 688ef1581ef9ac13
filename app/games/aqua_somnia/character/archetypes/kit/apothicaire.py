"""Page 12, "L'Apothicaire". It fights by throwing vials."""

from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.terms import Archetype

APOTHICAIRE = Preset(Archetype.APOTHICAIRE, by_kit=True, attacks_at_range=True)
