"""Notes and handouts. None of this can be undone, or an undo would reach into private notes."""

from typing import Annotated, Literal

from pydantic import Field

from app.referee.commands.bin import move_to_bin
from app.referee.commands.seats.shared_screen import put_on_screen
from app.referee.validation import validated
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world import limits
from app.world.entity import Id, Title
from app.world.journal.entry import Kind
from app.world.line import Line, Style
from app.world.picture import Art
from app.world.refusal import Conflict, Forbidden, Invalid, Missing
from app.world.seats.note import Note, Writing
from app.world.text import Text


class CreateNote(Command):
    """Writes a private note."""

    type = "note.create"
    kind = Kind.NOTE
    access = Access.ANYONE

    title: Title
    text: Writing = ""
    picture: Art = ""

    def run(self, draft: Draft) -> None:
        author = draft.seat.id
        if sum(note.author == author for note in draft.campaign.notes.values()) >= limits.NOTES:
            raise Conflict("too-many-notes", limit=limits.NOTES)
        draft.put(Note(id=draft.new_id(), author=author, **self.model_dump(exclude={"override"})))
        _log_quietly(draft, Text("note.written", title=self.title))


class OnNote(Command):
    kind = Kind.NOTE
    access = Access.ANYONE

    note: Id

    def readable(self, draft: Draft) -> Note:
        """The same answer for someone else's private note as for one that does not exist."""
        note = draft.campaign.notes.get(self.note)
        if note is None or not note.is_for(draft.seat):
            raise Missing("not-found")
        return note

    def own(self, draft: Draft) -> Note:
        note = self.readable(draft)
        if note.author != draft.seat.id:
            raise Forbidden("not-your-note")
        return note


class EditNote(OnNote):
    """Sets one field of the sender's own note, for its readers too."""

    type = "note.edit"

    field: Literal["title", "text", "picture"]
    value: Writing
    expected: Writing | None = None
    """As in `character.edit`."""

    def run(self, draft: Draft) -> None:
        before = self.own(draft)
        after = validated(Note, before.to_json() | {self.field: self.value})
        was, now = (getattr(note, self.field) for note in (before, after))
        if self.expected is not None and was.strip() not in (self.expected.strip(), now.strip()):
            raise Conflict("stale-edit", field="value", value=was)
        draft.put(after)
        _log_quietly(draft, Text("note.written", title=after.title))


class ShowNote(OnNote):
    """Shows the sender's own note to `everyone`, or `to` some seats."""

    type = "note.show"
    access = Access.PLAYER

    everyone: bool = False
    to: Annotated[tuple[Id, ...], Field(max_length=200)] = ()
    """The list replaces the last one."""

    def run(self, draft: Draft) -> None:
        before, author = self.own(draft), draft.seat
        people = {seat.id: seat for seat in draft.campaign.people}
        if not people.keys() >= set(self.to):
            raise Missing("not-found", field="to")
        others = [seat for seat in people.values() if seat.id != author.id]
        readers = others if self.everyone else [seat for seat in others if seat.id in self.to]
        if not (self.everyone or readers):
            raise Invalid("no-reader")
        newcomers = [seat.id for seat in readers if not before.is_for(seat)]
        after = before.but(
            everyone=self.everyone,
            readers=() if self.everyone else tuple(seat.id for seat in readers),
            unread=tuple(seat.id for seat in readers if seat.id in (*newcomers, *before.unread)),
            on_screen=before.on_screen and self.everyone,
        )
        draft.put(after)
        if self.everyone:
            draft.note(Text("note.shown.all", seat=author.name, title=after.title), icon="scroll")
            if author.is_gm and draft.campaign.screen:
                put_on_screen(draft, after)
            return
        told = Text("note.shown.to", title=after.title, seats=tuple(seat.name for seat in readers))
        draft.say(Line(told, icon="scroll", audience=(author.id,)))
        if newcomers:
            told = Text("note.shown.you", seat=author.name, title=after.title)
            draft.say(Line(told, icon="scroll", audience=tuple(newcomers)))


class HideNote(OnNote):
    """Makes a note private again. The GM can do so with any note that they have been shown."""

    type = "note.hide"

    def run(self, draft: Draft) -> None:
        note = self.readable(draft) if draft.seat.is_gm else self.own(draft)
        draft.put(note.private())
        told = Text("note.hidden", seat=draft.seat.name, title=note.title)
        draft.say(Line(told, icon="hidden", audience=(note.author, draft.seat.id)))


class ReadNote(OnNote):
    """Marks a note as opened."""

    type = "note.read"

    def run(self, draft: Draft) -> None:
        note = self.readable(draft)
        draft.put(note.but(unread=tuple(id for id in note.unread if id != draft.seat.id)))
        _log_quietly(draft, Text("note.read", title=note.title))


class DeleteNote(OnNote):
    """Deletes the sender's own note."""

    type = "note.delete"

    def run(self, draft: Draft) -> None:
        note = self.own(draft)
        move_to_bin(draft, note.title, note.private())
        _log_quietly(draft, Text("note.deleted", title=note.title))


def _log_quietly(draft: Draft, text: Text) -> None:
    draft.say(Line(text, Style.QUIET, audience=(draft.seat.id,)))


COMMANDS = (CreateNote, EditNote, ShowNote, HideNote, ReadNote, DeleteNote)
