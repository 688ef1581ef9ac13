"""The rolls that a seat keeps at hand."""

from app.referee.commands.chat.chat_dice import TypedRoll, slash_roll
from app.referee.commands.chat.messages import only_character, played
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world import limits
from app.world.entity import Id, Prose, Title
from app.world.journal.entry import Kind
from app.world.line import Line, Style
from app.world.refusal import Conflict, Missing
from app.world.seats.saved_roll import SavedRoll
from app.world.text import Text


class SaveRoll(Command):
    """Adds to the sender's `saved_rolls`, or replaces the one of that name."""

    type = "dice.save"
    kind = Kind.SEAT
    access = Access.ANYONE

    name: Title
    expr: Prose
    """It may start with `/gmroll` or `/blindroll`, as in chat."""
    character: Id = ""
    """Whose `@values` it is checked against."""

    def run(self, draft: Draft) -> None:
        campaign, seat = draft.campaign, draft.seat
        sheet = (
            played(draft, self.character).id if self.character else only_character(campaign, seat)
        )
        typed = slash_roll(self.expr) or TypedRoll(self.expr)
        typed.parsed("expr", game_of(draft).dice.vocabulary(campaign, sheet))
        own = {each.name: each.id for each in campaign.saved_rolls.values() if each.seat == seat.id}
        if self.name not in own and len(own) >= limits.SAVED_ROLLS:
            raise Conflict("chat.too-many-saved", limit=limits.SAVED_ROLLS)
        id, expr = own.get(self.name) or draft.new_id(), typed.expression.strip()
        draft.put(SavedRoll(id=id, seat=seat.id, name=self.name, expr=expr, to=typed.secrecy))
        draft.say(Line(Text("chat.saved", name=self.name), Style.QUIET, audience=(seat.id,)))


class ForgetRoll(Command):
    """Removes one of the sender's saved rolls."""

    type = "dice.forget"
    kind = Kind.SEAT
    access = Access.ANYONE

    roll: Id

    def run(self, draft: Draft) -> None:
        saved = draft.find(draft.campaign.saved_rolls, self.roll)
        if saved.seat != draft.seat.id:
            raise Missing("not-found")
        draft.remove(saved)
        draft.say(
            Line(Text("chat.forgotten", name=saved.name), Style.QUIET, audience=(saved.seat,))
        )


COMMANDS = (SaveRoll, ForgetRoll)
