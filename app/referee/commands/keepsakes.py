"""Rolls that a seat keeps at hand, and moments that the GM keeps in sight."""

from typing import Annotated

from pydantic import Field

from app.referee.commands.talk import only_character, played
from app.referee.typed import TypedRoll, slash_roll
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world import limits
from app.world.entity import Id, Prose, Title
from app.world.entry import Kind
from app.world.line import GM, Line, Style
from app.world.refusal import Conflict, Missing
from app.world.talk import Pin, SavedRoll
from app.world.text import Text


class SaveRoll(Command):
    """Replaces the sender's roll of that name. `expr` may start as in chat: `/gmroll 2d6`."""

    type = "dice.save"
    kind = Kind.SEAT
    access = Access.ANYONE

    name: Title
    expr: Prose
    character: Id = ""
    """Whose `@values` it is checked against."""

    def run(self, draft: Draft) -> None:
        campaign, seat = draft.campaign, draft.seat
        sheet = (
            played(draft, self.character).id if self.character else only_character(campaign, seat)
        )
        typed = slash_roll(self.expr) or TypedRoll(self.expr)
        typed.parsed("expr", draft.game.vocabulary(campaign, sheet))
        own = {each.name: each.id for each in campaign.saved_rolls.values() if each.seat == seat.id}
        if self.name not in own and len(own) >= limits.SAVED_ROLLS:
            raise Conflict("chat.too-many-saved", limit=limits.SAVED_ROLLS)
        id, expr = own.get(self.name) or draft.new_id(), typed.expression.strip()
        draft.put(SavedRoll(id=id, seat=seat.id, name=self.name, expr=expr, to=typed.secrecy))
        draft.say(Line(Text("chat.saved", name=self.name), Style.QUIET, audience=(seat.id,)))


class ForgetRoll(Command):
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


class PinMoment(Command):
    """A pin shows nobody a line that they could not already read."""

    type = "journal.pin"
    kind = Kind.CHAT

    action: Annotated[int, Field(ge=1, le=2**31)]
    pinned: bool = True

    def run(self, draft: Draft) -> None:
        pin, pins = Pin.on(self.action), draft.campaign.pins
        if self.action > draft.campaign.seq:
            raise Missing("not-found", field="action")
        if not self.pinned:
            draft.remove(pin)
        elif pin.id in pins or len(pins) < limits.PINS:
            draft.put(pin)
        else:
            raise Conflict("chat.too-many-pins", limit=limits.PINS)
        told = Text("chat.pinned" if self.pinned else "chat.unpinned")
        draft.say(Line(told, Style.QUIET, audience=(GM,)))


COMMANDS = (SaveRoll, ForgetRoll, PinMoment)
