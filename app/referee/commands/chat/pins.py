"""The moments that the GM keeps in sight."""

from typing import Annotated

from pydantic import Field

from app.rules.command import Command
from app.rules.draft import Draft
from app.world import limits
from app.world.journal.entry import Kind
from app.world.line import GM, Line, Style
from app.world.refusal import Conflict, Missing
from app.world.seats.pin import Pin
from app.world.text import Text


class PinMoment(Command):
    """Adds an entry's `action` to the state's `pins`, or takes it out.

    A pin shows nobody a line that they could not already read.
    """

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


COMMANDS = (PinMoment,)
