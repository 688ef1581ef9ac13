"""Thousands of changes as JSON, a few at a time: one call for all would stop every thread."""

from collections.abc import Iterator, Sequence
from functools import cache
from json import JSONDecoder
from typing import Any

from pydantic import TypeAdapter

from app.world.journal.change import Change

AT_ONCE = 200


class UnreadChanges(Sequence[Change]):
    """Stored changes, left as text until they are asked for. Most readers want only the lines."""

    def __init__(self, text: str) -> None:
        """`text` is what stands between the brackets of their list."""
        self._text = text
        self._read: tuple[Change, ...] = ()

    def __getitem__(self, index: Any) -> Any:
        return self._changes()[index]

    def __iter__(self) -> Iterator[Change]:
        return iter(self._changes())

    def __len__(self) -> int:
        return len(self._changes())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._changes() == tuple(other)

    def __hash__(self) -> int:
        return hash(self._changes())

    def _changes(self) -> tuple[Change, ...]:
        self._read = self._read or tuple(_changes_in(self._text))
        return self._read


def text_of(changes: Sequence[Change]) -> str:
    """What stands between the brackets of their list."""
    batches = (tuple(changes[at : at + AT_ONCE]) for at in range(0, len(changes), AT_ONCE))
    return ",".join(_batch().dump_json(each, exclude_none=True)[1:-1].decode() for each in batches)


def _changes_in(text: str) -> Iterator[Change]:
    decoder, comma = JSONDecoder(), -1
    while comma < len(text):
        fields, comma = decoder.raw_decode(text, comma + 1)
        yield Change(**fields | {"path": tuple(fields["path"])})


@cache
def _batch() -> TypeAdapter[tuple[Change, ...]]:
    return TypeAdapter(tuple[Change, ...])
