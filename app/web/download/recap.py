"""One game night of the journal, as a seat may read it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from app.live.journal import ActionRecord
from app.referee.view.seat_view import View
from app.web.journal.feed import JournalItem, items_of
from app.world.journal.entry import Entry, Kind

MOST_ACTIONS = 2000


@dataclass(frozen=True, slots=True)
class Recap:
    night: int
    items: list[JournalItem]
    is_cut: bool
    present: list[str]
    """The names of those who were seen to do something."""

    @property
    def day(self) -> date | None:
        return self.items[-1].at.date() if self.items else None

    @property
    def rolls(self) -> int:
        return sum(line.roll is not None for item in self.items for line in item.lines)


def recap(view: View, newest_first: Iterable[Entry], night: int) -> Recap:
    items: list[JournalItem] = []
    actors = set()
    for record in _of_night(view, newest_first, night):
        for item in items_of(view, [record]):
            items.append(item)
            actors.add(record.entries[0].actor)
        if len(items) > MOST_ACTIONS:
            break
    present = [seat.name for seat in view.campaign.people if seat.id in actors]
    return Recap(night, items[:MOST_ACTIONS][::-1], len(items) > MOST_ACTIONS, present)


def _of_night(view: View, newest_first: Iterable[Entry], night: int) -> Iterator[ActionRecord]:
    current = view.campaign.setup.night
    for record in _standing(e for e in newest_first if e.seq <= view.campaign.seq):
        if current == night:
            yield record
        changes = record.entries[0].changes
        current -= any((c.collection, c.path) == ("setups", ("night",)) for c in changes)
        if current < night:
            return


def _standing(newest_first: Iterable[Entry]) -> Iterator[ActionRecord]:
    """An action is whole once its first entry is reached. An undo and its victim cancel out."""
    undone: set[int] = set()
    later: dict[int, list[Entry]] = defaultdict(list)
    for entry in newest_first:
        undone.update(entry.undoes)
        if entry.kind is Kind.UNDO or entry.action in undone:
            continue
        later[entry.action].append(entry)
        if entry.seq == entry.action:
            yield ActionRecord(entry.action, tuple(reversed(later.pop(entry.action))), undone=False)
