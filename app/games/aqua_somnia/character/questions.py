"""The question that several chapters ask, and the steps that nobody sends."""

from app.games.aqua_somnia.character import narration
from app.rules.command import Access, Action, Inputs
from app.rules.play import Play
from app.world.entity import Id
from app.world.text import Text


class HappensTo(Action[Inputs]):
    """It happens to a `victim`. It is nobody's deed, so no open question can make it lapse."""

    access = Access.REFEREE

    character: Id = ""
    victim: Id


def agrees(play: Play, key: str, who: str, question: Text, rule: str) -> bool:
    """Without a character, it is the GM who is asked."""
    return play.ask(key, narration.ask_to_agree(who, question, rule)).value == "agree"
