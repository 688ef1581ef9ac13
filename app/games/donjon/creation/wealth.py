"""A new hero's gold."""

from app.games.donjon.creation import narration
from app.games.donjon.dice import Thrown, dice, throw
from app.rules.play import Play
from app.world.text import Name


def roll_wealth(play: Play, hero: Name) -> Thrown:
    """« Pour créer sa feuille de personnage ». 1d10 gold pieces."""
    gold = throw(play, "gold", dice(1, 10), hero)
    play.say(narration.wealth_rolled(gold))
    return gold
