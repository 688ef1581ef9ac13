"""The screen that a real table looks at. It has a seat of its own, which can only watch."""

from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Id
from app.world.journal.entry import Kind
from app.world.line import GM, Line, Style
from app.world.refusal import Conflict, Missing
from app.world.seats.note import Note
from app.world.seats.seat import Role, Seat
from app.world.text import Text


class OpenScreen(Command):
    """Gives the shared screen its seat, if it has none yet."""

    type = "screen.open"
    kind = Kind.SEAT

    def run(self, draft: Draft) -> None:
        if draft.campaign.screen is None:
            name = draft.translate(Text("screen.name"))
            draft.put(Seat(id=draft.new_id(), name=name, role=Role.SPECTATOR, screen=True))
        draft.note(Text("screen.opened"), icon="screen")


class CloseScreen(Command):
    """Ends all the links of the shared screen at once."""

    type = "screen.close"
    kind = Kind.SEAT

    def run(self, draft: Draft) -> None:
        if (screen := draft.campaign.screen) is None:
            raise Conflict("no-screen")
        put_on_screen(draft, None)
        draft.put(screen.but(removed=True))
        draft.note(Text("screen.closed"), icon="screen")


class ShowOnScreen(Command):
    """Puts a handout that everyone may read on the shared screen, or without one, the map."""

    type = "screen.show"
    kind = Kind.NOTE

    note: Id | None = None

    def run(self, draft: Draft) -> None:
        note = draft.campaign.notes.get(self.note or "")
        if self.note and not (note and note.is_for(draft.seat)):
            raise Missing("not-found", field="note")
        if note and not note.everyone:
            raise Conflict("not-for-everyone", field="note")
        if draft.campaign.screen is None:
            raise Conflict("no-screen")
        put_on_screen(draft, note)
        draft.say(Line(Text("screen.changed"), Style.QUIET, audience=(GM,)))


def put_on_screen(draft: Draft, note: Note | None) -> None:
    shown = [each for each in draft.campaign.notes.values() if each.on_screen]
    draft.put_all(each.but(on_screen=False) for each in shown)
    if note:
        draft.put(note.but(on_screen=True))


COMMANDS = (OpenScreen, CloseScreen, ShowOnScreen)
