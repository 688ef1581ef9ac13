"""What is a seat's own, and so is not in its GM's export: its notes and its whispers."""

from datetime import date
from typing import Annotated

from pydantic import StringConstraints

from app.world import limits
from app.world.entity import Id, Model, Title
from app.world.picture import Art
from app.world.seats.note import Writing

WHISPER_LENGTH = 2 * limits.PROSE_LENGTH
"""A message, and the working of its dice."""
Key = Annotated[Id, StringConstraints(min_length=1)]
"""The same on every server, so that nothing is brought back twice."""


class KeptNote(Model):
    id: Key
    title: Title
    text: Writing = ""
    picture: Art = ""
    binned: bool = False


class Whisper(Model):
    """As its seat read it. Plain words: nothing can vouch for who said them."""

    id: Key
    day: date
    text: Annotated[str, StringConstraints(min_length=1, max_length=WHISPER_LENGTH)]

    @property
    def bytes(self) -> int:
        return len(self.to_text().encode())


class SeatArchive(Model):
    campaign: Title
    gm: Id
    """The GM's seat, whose id a campaign keeps from one server to the next."""
    seat: Id
    name: Title
    notes: tuple[KeptNote, ...]
    whispers: tuple[Whisper, ...]

    @property
    def pictures(self) -> list[str]:
        return sorted({note.picture for note in self.notes} - {""})
