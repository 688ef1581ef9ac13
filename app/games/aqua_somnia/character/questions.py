"""The question that several chapters ask, and the steps that nobody sends."""

from app.rules.command import Access, Action, Inputs
from app.rules.play import Play
from app.world.entity import Id
from app.world.text import Text
from app.world.waiting.question import Option, Prompt


class HappensTo(Action[Inputs]):
    """It happens to a `victim`. It is nobody's deed, so no open question can make it lapse."""

    access = Access.REFEREE

    character: Id = ""
    victim: Id


def agrees(play: Play, key: str, who: str, question: Text, rule: str) -> bool:
    """Without a character, it is the GM who is asked."""
    options = (
        Option("agree", Text("aqua-somnia.ask.agree"), icon="check"),
        Option("refuse", Text("aqua-somnia.ask.refuse"), icon="close"),
    )
    return play.ask(key, Prompt(who, question, options, rule)).value == "agree"
