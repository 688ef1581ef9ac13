"""Good, neutral or evil, on a d6."""

from app.games.donjon.creation import narration
from app.games.donjon.dice import Thrown, dice, throw
from app.games.donjon.sheet import Alignment
from app.rules.play import Play
from app.world.text import Name


def alignment(d6: int) -> Alignment:
    """« Pour créer sa feuille de personnage »."""
    if d6 in (1, 2):
        return Alignment.GOOD
    if d6 in (3, 4):
        return Alignment.NEUTRAL
    return Alignment.EVIL


def roll_alignment(play: Play, hero: Name) -> Thrown:
    d6 = throw(play, "alignment", dice(1, 6), hero)
    play.say(narration.alignment_rolled(d6, alignment(d6.total)))
    return d6
