"""Small questions that come up in several chapters, and the steps that nobody sends."""

from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.words import Condition
from app.rules.command import Access, Action, Inputs
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.text import Text
from app.world.waiting.question import Option, Prompt


class Befalls(Action[Inputs]):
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


def allies_of(campaign: Campaign, one: Character) -> list[Character]:
    """Those of its side whose body is still here."""
    side = (other for other in campaign.company_of(one) if other.side is one.side)
    return [other for other in side if not has(campaign, other.id, Condition.ETHEREAL)]
