"""One entry of the journal: what one command did."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, GetPydanticSchema

from app.world.entity import Json, Model
from app.world.journal.change import Change
from app.world.journal.change_text import AT_ONCE, UnreadChanges, text_of
from app.world.line import Audience, Line, Style
from app.world.waiting.question import Answer

LONG = 100_000
"""The characters of stored changes from which it pays to leave them unread."""
Changes = Annotated[Sequence[Change], GetPydanticSchema(lambda _, make: make(tuple[Change, ...]))]
_FIRST = {"seq", "action", "kind", "actor", "at", "lines"}
"""The fields that are written before the changes."""


class Kind(StrEnum):
    OPENING = "opening"
    SEAT = "seat"
    CASTING = "casting"
    CHAT = "chat"
    ROLL = "roll"
    EDIT = "edit"
    MOVE = "move"
    TURN = "turn"
    ACTION = "action"
    ANSWER = "answer"
    UNDO = "undo"
    CROSSING = "crossing"
    NOTE = "note"
    PAUSE = "pause"
    UPGRADE = "upgrade"

    @property
    def is_final(self) -> bool:
        """Whether it can never be taken back."""
        return self in _FINAL

    @property
    def is_play(self) -> bool:
        """Whether an undo that names no entry can mean this one."""
        return not self.is_final and self not in (Kind.CASTING, Kind.CHAT)


_FINAL = {Kind.OPENING, Kind.SEAT, Kind.UNDO, Kind.CROSSING, Kind.NOTE, Kind.PAUSE, Kind.UPGRADE}


class Entry(Model):
    seq: int
    action: int
    """The `seq` of the entry that began the action. Answers share it."""
    kind: Kind
    actor: str | None = None
    at: datetime
    lines: tuple[Line, ...] = ()
    changes: Changes = ()
    undoes: tuple[int, ...] = ()
    """The actions taken back: the one asked for, then those rewound with it."""
    revealing: bool = False
    """It rolled dice or showed something hidden, so a player cannot take it back."""
    command: Json | None = None
    """The action's command, if it can be corrected."""
    audience: Audience = None
    """Who may read its correction."""
    answers: dict[str, Answer] = Field(default_factory=dict)
    as_of: dict[str, int] = Field(default_factory=dict)
    """By step, the `seq` at which it was first taken, where that is not the action's own."""

    @property
    def is_quiet(self) -> bool:
        """A whole action that the feed has nothing to show for, such as a token's step."""
        is_whole = self.action == self.seq and not self.undoes
        return is_whole and bool(self.lines) and all(n.style is Style.QUIET for n in self.lines)

    def to_text(self) -> str:
        if isinstance(self.changes, tuple) and len(self.changes) <= AT_ONCE:
            return super().to_text()
        first = self.model_dump_json(include=_FIRST, exclude_none=True)
        last = self.model_dump_json(exclude={*_FIRST, "changes"}, exclude_none=True)
        return f'{first[:-1]},"changes":[{text_of(self.changes)}],{last[1:]}'

    @classmethod
    def from_stored(cls, text: str) -> Self:
        """From what `to_text` wrote. Long changes are trusted, and read only if they are needed."""
        start, end = text.find('[{"collection":') + 1, text.rfind('],"undoes":[')
        if end - start > LONG and text.endswith('"changes":[', 0, start):
            # Cut at the same words inside its command, the rest would not be JSON.
            with suppress(ValueError):
                entry = cls.from_text(text[:start] + text[end:])
                return entry.but(changes=UnreadChanges(text[start:end]))
        return cls.from_text(text)


History = Callable[[], Iterable[Entry]]
"""Gives the journal from the newest entry back, reading no further than it is asked to."""
