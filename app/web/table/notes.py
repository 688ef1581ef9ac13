"""A seat's notes and handouts, as its page lists them: the newest first."""

from app.referee.view.seat_view import View
from app.world.seats.note import Note
from app.world.user_input.search import matches

PAGE = 50


def own(view: View, query: str = "") -> list[Note]:
    return [note for note in _found(view, query) if note.author == view.seat.id]


def handed(view: View, query: str = "") -> list[Note]:
    return [note for note in _found(view, query) if note.author != view.seat.id]


def unread(view: View) -> list[Note]:
    return [note for note in handed(view) if view.seat.id in note.unread]


def on_screen(view: View) -> Note | None:
    return next((note for note in view.campaign.notes.values() if note.on_screen), None)


def _found(view: View, query: str) -> list[Note]:
    newest_first = list(view.campaign.notes.values())[::-1]
    return [note for note in newest_first if matches(query, note.title, note.text)]
