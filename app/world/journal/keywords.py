"""What a search of the journal looks at first, so that it reads only the entries that may match.

Keywords are stored, so a change to how they are made, or to `fold`, takes a migration. They hold
messages by their keys, so one can be reworded freely.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from app.world.journal.entry import Entry
from app.world.line import Audience, Line, Style
from app.world.text import Name, Param, Percent, Term, Text, Veiled
from app.world.user_input.search import fold

FILTERS: dict[str, Callable[[Line], bool]] = {
    "": lambda line: True,
    "talk": lambda line: line.style is Style.SPEECH,
    "rolls": lambda line: line.roll is not None or line.text.key == "chat.rolls",
    "private": lambda line: line.audience is not None,
}
LIST, PERCENT = "#list", "#percent"
"""Stand for what each language puts between the items of a list, and around a percentage."""
NAME, SECRET_NAME = "@", "!"
EDGE = "\n"
"""Before and after each piece of text. No word of a search has one."""


class Readers(NamedTuple):
    """What decides whether a seat reads a part of a line."""

    audience: Audience = None
    hidden: tuple[str, ...] = ()
    """The characters that the line names, if it names none that was in sight."""
    gm: bool | None = None
    """True for veiled figures, and False for what players read instead."""

    def to_text(self) -> str:
        return "" if self == Readers() else json.dumps(self)

    @classmethod
    def from_text(cls, text: str) -> "Readers":
        audience, hidden, gm = json.loads(text) if text else cls()
        return cls(None if audience is None else tuple(audience), tuple(hidden), gm)


class Keywords(NamedTuple):
    """All that the same readers are told by one entry."""

    action: int
    readers: str
    marks: str
    """One to a line, what depends on the reader: the keys of messages, and characters' names."""
    words: str
    """What does not: people's words, numbers, and the `label` of each filter that it passes."""


def keywords_of(entry: Entry) -> list[Keywords]:
    marks: dict[Readers, set[str]] = defaultdict(set)
    words: dict[Readers, set[str]] = defaultdict(set)
    for line in entry.lines:
        if line.style is Style.QUIET:
            continue
        names = line.names
        hidden = {name.character for name in names} if all(n.secret for n in names) else ()
        of_line = Readers(line.audience, tuple(sorted(hidden)))
        words[of_line].update(label(only) for only, keeps in FILTERS.items() if keeps(line))
        for text in filter(None, (line.text, line.detail)):
            for readers, part in _parts(text, of_line):
                marks[readers].update(_marks(part))
                words[readers].update(map(piece, _words(part)))
    return [
        Keywords(entry.action, readers.to_text(), _lines(marks[readers]), _lines(words[readers]))
        for readers in words
    ]


def label(only: str) -> str:
    """In capitals, which no folded word has."""
    return only.upper()


def piece(text: str) -> str:
    return " ".join(fold(_storable(text)).split())


def name_in(mark: str) -> Name | None:
    character, _, name = mark[1:].partition(" ")
    is_name = mark.startswith((NAME, SECRET_NAME))
    return Name(character, name, secret=mark.startswith(SECRET_NAME)) if is_name else None


def _parts(param: Param, readers: Readers) -> Iterator[tuple[Readers, Param]]:
    yield readers, param
    match param:
        case Veiled(figures, instead):
            yield from _parts(figures, readers._replace(gm=True))
            yield from _parts(instead, readers._replace(gm=False))
        case Term(words, amount):
            yield from _parts(words, readers)
            yield readers, amount
        case Text() | tuple():
            for part in param.params.values() if isinstance(param, Text) else param:
                yield from _parts(part, readers)


def _marks(part: Param) -> list[str]:
    match part:
        case Text(key=key):
            return [key]
        case Name(character, name, secret):
            return [f"{SECRET_NAME if secret else NAME}{character} {piece(name)}"]
        case Percent():
            return [PERCENT]
        case (_, _, *_) if not isinstance(part[0], Term):
            return [LIST]
    return []


def _words(part: Param) -> list[str]:
    match part:
        case str():
            return [part]
        case int():
            return [f"{'−' if part < 0 else '+'}{abs(part)}", str(abs(part))]
        case Percent(ratio):
            whole, tenth = divmod(abs(int(ratio * 1000 + 0.5)), 10)
            return f"{whole:,},{tenth}".split(",")
    return []


def _lines(pieces: Iterable[str]) -> str:
    return _storable(EDGE.join(sorted(filter(None, pieces))))


def _storable(text: str) -> str:
    """PostgreSQL stores no NUL."""
    return text.replace("\0", "\N{REPLACEMENT CHARACTER}")
