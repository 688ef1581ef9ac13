"""Reads a campaign's journal: recent entries from memory, older ones from the database."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from app.store.connections.database import Database
from app.store.rows import entries as stored
from app.store.rows import keywords
from app.world.journal.entry import Entry
from app.world.journal.keywords import Keywords

TAIL = 200
"""How many entries are read at once."""
KEPT = 40
"""How many stay in memory."""


@dataclass(frozen=True, slots=True)
class ActionRecord:
    """One action, with every entry that it has so far, oldest first."""

    action: int
    entries: tuple[Entry, ...]
    undone: bool


@dataclass(frozen=True, slots=True)
class Journal:
    """Up to one commit, and no further. Unfiltered: pass what it gives through a seat's `View`."""

    _database: Database
    _campaign: str
    _tail: tuple[Entry, ...] = ()

    @property
    def last(self) -> Entry:
        return self._tail[-1]

    def plus(self, committed: Sequence[Entry]) -> Self:
        return replace(self, _tail=(*self._tail, *committed)[-KEPT:])

    def recent(self) -> Iterator[Entry]:
        """Those in memory, less the quiet ones. Newest first."""
        return (entry for entry in reversed(self._tail) if not entry.is_quiet)

    def after(self, seq: int, limit: int = TAIL) -> list[Entry]:
        """Oldest first."""
        start = seq + 1 - self._tail[0].seq
        if start < 0:
            return self._read(seq + 1, min(seq + limit, self.last.seq))
        return list(self._tail[start : start + limit])

    def stamp(self, seq: int) -> str:
        """Identifies an entry, even if a restore has reused its number. Empty if there is none."""
        return "".join(f"{seq}-{entry.at:%y%m%d%H%M%S%f}" for entry in self.after(seq - 1, 1))

    def newest_first(self) -> Iterator[Entry]:
        """The referee's `History`."""
        tail = self._tail
        yield from reversed(tail)
        for last in range(tail[0].seq - 1, 0, -TAIL):
            yield from reversed(self._read(last - TAIL + 1, last))

    def last_actions(self, count: int, before: int | None = None) -> list[ActionRecord]:
        """The `count` actions that began before that one, or the latest. Oldest first."""
        before = self.last.seq + 1 if before is None else before
        begun = (entry.seq for entry in reversed(self._tail) if entry.seq == entry.action)
        actions = [action for action in begun if action < before][:count]
        edge = min(before, self._tail[0].seq)
        if len(actions) < count and edge > 1:
            with self._database.reading() as reader:
                actions += stored.actions_before(reader, self._campaign, edge, count - len(actions))
        return self.actions(actions)

    def actions(self, actions: Iterable[int]) -> list[ActionRecord]:
        """Oldest first. A number that began no action is left out."""
        if not (wanted := set(actions)):
            return []
        older = {action for action in wanted if action < self._tail[0].seq}
        recent = wanted - older
        # What undoes an action comes after it, so the tail shows whether its own are undone.
        since = self._tail[min(recent) - self._tail[0].seq :] if recent else ()
        undone = {action for entry in since for action in entry.undoes}
        found = [(entry, entry.action in undone) for entry in since if entry.action in recent]
        if older:
            with self._database.reading() as reader:
                rows = stored.of_actions(reader, self._campaign, older)
            found += [row for row in rows if row[0].seq <= self.last.seq]
        grouped: dict[tuple[int, bool], list[Entry]] = defaultdict(list)
        for entry, is_undone in found:
            grouped[entry.action, is_undone].append(entry)
        return [
            ActionRecord(action, tuple(entries), is_undone)
            for (action, is_undone), entries in sorted(grouped.items())
        ]

    def keywords(self, first: int, last: int) -> list[Keywords]:
        """Of the actions that began from `first` to `last`."""
        with self._database.reading() as reader:
            return keywords.between(reader, self._campaign, first, last)

    def _read(self, first: int, last: int) -> list[Entry]:
        with self._database.reading() as reader:
            return stored.between(reader, self._campaign, first, last)
