"""One line of the journal, with its own audience."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from app.dice.die import Face
from app.world.seats.seat import Seat
from app.world.text import Name, Param, Term, Text, Veiled, Words, parts_of

GM = "gm"
Audience = tuple[str, ...] | None
"""Seat ids, and `GM` for the GM. None is everyone."""


class Style(StrEnum):
    HEADING = "heading"
    TITLE = "title"
    ROLL = "roll"
    VERDICT = "verdict"
    NOTE = "note"
    SPEECH = "speech"
    QUIET = "quiet"
    """On the record, but too small a thing for the feed."""


@dataclass(frozen=True, slots=True)
class Shown:
    """A die as it landed. One whose face is a word is worded by `die.<die>` and `face.<face>`."""

    die: str
    face: Face
    typed: bool = False
    """A physical die, which the server did not roll."""
    spent: bool = False
    """Rerolled or dropped."""
    verbatim: bool = False
    """The die is of the GM's making: its name and its face are shown as they are."""


@dataclass(frozen=True, slots=True)
class Roll:
    dice: tuple[Shown, ...]
    terms: tuple[Term, ...] = ()
    total: int | None = None
    by: Name | None = None
    hostile: bool = False
    called: tuple[int, ...] = ()
    """The faces named before the roll."""
    more: int = 0
    """How many other dice were rolled, which only the working lists."""
    label: Words = ""
    """What it is for, where an action has several."""


@dataclass(frozen=True, slots=True)
class Line:
    text: Text
    style: Style = Style.NOTE
    detail: Text | None = None
    rule: str = ""
    icon: str = ""
    roll: Roll | None = None
    margin: int | None = None
    slot: str = ""
    """A later line of the action with the same slot replaces this one, as after a reroll."""
    audience: Audience = None

    @property
    def names(self) -> list[Name]:
        return [part for part in self._parts() if isinstance(part, Name)]

    @property
    def has_veil(self) -> bool:
        return any(isinstance(part, Veiled) for part in self._parts())

    def _parts(self) -> Iterator[Param]:
        return parts_of((self.text, self.detail or ""))


def is_heard(audience: Audience, seat: Seat) -> bool:
    return audience is None or seat.id in audience or (seat.is_gm and GM in audience)


def latest(lines: list[Line]) -> list[Line]:
    """The lines as they now stand: each slot keeps its first position and its last content."""
    return list({line.slot or index: line for index, line in enumerate(lines)}.values())
