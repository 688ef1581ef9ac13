"""The commands that draw a number."""

from dataclasses import dataclass

from app.games.xhoromag.destiny import narration
from app.games.xhoromag.destiny.zero_privilege import draw_or_take_zero, spend_zero_privilege
from app.games.xhoromag.heroine import living_heroine
from app.rules.command import Action, Inputs
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.character import Character
from app.world.text import Name


class DestinyDraw(Action[Inputs]):
    """Something that the heroine draws a number for."""

    zero: bool = False
    """She spends a Zero Privilege, and takes 0 instead of drawing."""

    def heroine(self, draft: Draft) -> Character:
        """She is alive, and has paid for her zero."""
        heroine = living_heroine(draft, self.character)
        if self.zero:
            spend_zero_privilege(draft, heroine)
        return heroine


@dataclass(frozen=True, slots=True)
class PlainDraw:
    who: Name
    zero: bool


def draw_for_the_paragraph(play: Play, plain: PlainDraw) -> None:
    play.say(narration.draw_begins())
    number = draw_or_take_zero(play, plain.who, plain.zero)
    play.say(narration.drawn(plain.who, number))


class Draw(DestinyDraw[PlainDraw]):
    """Draws a number from the Destiny Card. The paragraph says what comes of it."""

    type = "xhoromag.draw"
    inputs = PlainDraw
    rule = staticmethod(draw_for_the_paragraph)

    def run(self, draft: Draft) -> PlainDraw:
        return PlainDraw(self.heroine(draft).named, self.zero)
