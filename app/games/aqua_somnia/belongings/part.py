"""What this chapter brings to the game."""

from app.games.aqua_somnia.part import Part


class Belongings(Part):
    rules = ""
