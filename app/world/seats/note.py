"""What a seat has written. It is private until it is shown, and then it is a handout."""

from typing import Annotated

from pydantic import BeforeValidator, StringConstraints

from app.world import limits
from app.world.entity import Entity, Id, Title
from app.world.picture import Art
from app.world.seats.seat import Seat
from app.world.visibility import Filtered

Writing = Annotated[
    str,
    StringConstraints(max_length=limits.NOTE_LENGTH),
    # Browsers do not agree on how a text box ends its lines.
    BeforeValidator(lambda text: text.replace("\r\n", "\n") if isinstance(text, str) else text),
]


class Note(Entity):
    collection = "notes"
    visibility = Filtered(by="known_notes", gm_too=True)

    author: Id
    title: Title
    text: Writing = ""
    picture: Art = ""
    everyone: bool = False
    """It is shown to the whole table, latecomers included."""
    readers: tuple[Id, ...] = ()
    unread: tuple[Id, ...] = ()
    """The seats that have been shown it, and have yet to open it."""
    on_screen: bool = False
    origin: Id = ""
    """The id that it was first written under, if it has come back from a seat's archive."""

    @property
    def is_blank(self) -> bool:
        return not (self.text or self.picture)

    @property
    def is_shown(self) -> bool:
        return self.everyone or bool(self.readers)

    def is_for(self, seat: Seat) -> bool:
        """Being the GM gives no right to it."""
        return self.everyone or seat.id == self.author or seat.id in self.readers

    def private(self) -> "Note":
        return self.but(everyone=False, readers=(), unread=(), on_screen=False)

    def as_read_by(self, seat: Seat) -> "Note":
        """Only its author knows who else has it."""
        return self.but(
            readers=tuple(id for id in self.readers if id == seat.id),
            unread=tuple(id for id in self.unread if id == seat.id),
        )
