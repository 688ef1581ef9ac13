"""What this chapter brings to the game."""

from app.games.aqua_somnia.archetypes.presets import TakeArchetype
from app.games.aqua_somnia.part import Part


class Archetypes(Part):
    commands = (TakeArchetype,)
    rules = ""
