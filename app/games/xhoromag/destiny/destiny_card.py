"""A number from 0 to 15."""

from app.dice.die import Die
from app.rules.play import Landed, Legend, Play
from app.world.text import Name, Text

NUMBERS = range(16)
DESTINY_CARD = Die.of("d16", NUMBERS)
LEGEND = Legend(Text("xhoromag.card"), tuple(Text("plain", text=n) for n in NUMBERS))
"""For a reader who draws from a real card, and types the number in."""


def draw(play: Play, heroine: Name) -> Landed[int]:
    """Under "La Carte du Destin"."""
    return play.roll("card", DESTINY_CARD, heroine.character, LEGEND)
