"""Keeping a fallen friend's body from going to a sanctuary."""

from dataclasses import dataclass

from app.games.aqua_somnia.character.actions import spend_action
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.questions import agrees
from app.games.aqua_somnia.falling import narration
from app.games.aqua_somnia.falling.fall import require_body
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.play import Play
from app.world.entity import Id, Label
from app.world.text import Name, Words


@dataclass(frozen=True, slots=True)
class Holding:
    helper: Name
    body: Name
    means: Words
    allowed: bool


def hold_body(play: Play, holding: Holding) -> None:
    """Page 31. An object, a potion or a spell stops the countdown, if the GM agrees."""
    body, means = holding.body, holding.means
    play.say(narration.tries_to_hold(holding.helper, body, means))
    if holding.allowed or agrees(
        play, "hold", "", narration.ask_if_held(body, means), "aqua-somnia.down"
    ):
        play.say(narration.held(body))
        play.at_end(set_condition, body.character, Condition.HELD)
    else:
        play.say(narration.not_held(body))


class HoldBody(Action[Holding]):
    """Stops the countdown of a fallen hero, with an object, a potion or a spell.

    The GM says whether it works.
    """

    type = "aqua-somnia.hold-body"
    inputs = Holding
    rule = staticmethod(hold_body)

    target: Id
    what: Label = ""
    """Tells the GM how."""

    def run(self, draft: Draft) -> Holding:
        one, body = draft.character(self.character), require_body(draft, self.target)
        spend_action(draft, one)
        means = self.what or narration.SOMEHOW
        return Holding(one.named, body.named, means, draft.seat.is_gm)
