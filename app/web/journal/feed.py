"""The journal as the page shows it: one item for each action, however many entries it took."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from app.live.journal import ActionRecord, Journal
from app.referee.actions.private_rolls import NOTICES
from app.referee.command_registry import command_types
from app.referee.view.seat_view import View
from app.web.journal.filter import JournalFilter
from app.web.journal.shortlist import Shortlist
from app.world.journal.entry import Entry
from app.world.line import Line, Style, latest
from app.world.waiting.question import Question

PAGE = 30
ENOUGH = PAGE // 2
MOST_READ = 10
"""How many pages of moves and secrets are read through to fill one that shows something."""
MOST_SEARCHED, SEARCHED_AT_ONCE = 100_000, 1000
"""Entries: for one request, and for one read of their keywords."""


@dataclass(frozen=True)
class JournalItem:
    action: int
    at: datetime
    lines: list[Line]
    has_roll: bool
    undone: bool
    can_undo: bool
    modifiers: dict[str, int]
    """The fields that the GM can correct, with their values."""
    questions: list[Question]

    @property
    def is_framed(self) -> bool:
        return any(line.style is Style.TITLE for line in self.lines)

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(line.rule for line in self.lines if line.rule))

    @property
    def last_scene(self) -> list[Line]:
        """From the last title on: one wolf's attack, out of the pack's."""
        titles = [index for index, line in enumerate(self.lines) if line.style is Style.TITLE]
        return self.lines[titles[-1] :] if titles else self.lines

    @property
    def last_word(self) -> Line:
        """What came of it, and not who has heard it, unless that is all there is to read."""
        return ([line for line in self.lines if line.text.key not in NOTICES] or self.lines)[-1]


@dataclass(frozen=True)
class Stretch:
    items: list[JournalItem]
    earlier: int | None
    """The action before which there is more to read."""

    @property
    def is_thin(self) -> bool:
        return len(self.items) < ENOUGH


def stretch(
    view: View, journal: Journal, journal_filter: JournalFilter, before: int | None = None
) -> Stretch:
    """Pages go by action and not by count, so what arrives meanwhile shifts none of them."""
    if journal_filter.is_set:
        return _found(view, journal, journal_filter, before)
    items: list[JournalItem] = []
    for _ in range(MOST_READ):
        records = journal.last_actions(PAGE, before)
        items = items_of(view, records) + items
        before = records[0].action if records else 1
        if before == 1 or len(items) >= ENOUGH:
            break
    return Stretch(items, None if before == 1 else before)


def _found(
    view: View, journal: Journal, journal_filter: JournalFilter, before: int | None
) -> Stretch:
    """Where it stops depends on the items that the seat gets, and on nothing kept from it."""
    last = view.campaign.seq if before is None else min(before - 1, view.campaign.seq)
    first = max(1, last - MOST_SEARCHED + 1)
    items = list(islice(_matching(view, journal, journal_filter, first, last), PAGE))[::-1]
    reached = items[0].action if len(items) == PAGE else first
    return Stretch(items, None if reached == 1 else reached)


def _matching(
    view: View, journal: Journal, journal_filter: JournalFilter, first: int, last: int
) -> Iterator[JournalItem]:
    """Newest first."""
    shortlist = Shortlist(view, journal_filter)
    for end in range(last, first - 1, -SEARCHED_AT_ONCE):
        keywords = journal.keywords(max(first, end - SEARCHED_AT_ONCE + 1), end)
        actions = sorted(shortlist.among(keywords), reverse=True)
        for start in range(0, len(actions), PAGE):
            items = items_of(view, journal.actions(actions[start : start + PAGE]))
            yield from (item for item in reversed(items) if journal_filter.keeps(item.lines))


def items_of(view: View, records: Iterable[ActionRecord]) -> list[JournalItem]:
    return [item for record in records if (item := _item(view, record)).lines]


def shown(view: View, entries: Iterable[Entry]) -> list[Line]:
    lines = view.lines(line for entry in entries for line in entry.lines)
    return [line for line in latest(lines) if line.style is not Style.QUIET]


def _item(view: View, record: ActionRecord) -> JournalItem:
    first, seat = record.entries[0], view.seat
    standing = not record.undone and not first.kind.is_final
    own = all(entry.actor == seat.id and not entry.revealing for entry in record.entries)
    lines = shown(view, record.entries)
    has_roll = any(line.roll for line in lines)
    correctable = seat.is_gm and standing and has_roll
    return JournalItem(
        action=record.action,
        at=first.at,
        lines=lines,
        has_roll=has_roll,
        undone=record.undone,
        can_undo=standing and first.kind.is_play and (seat.is_gm or own),
        modifiers=_modifiers(view, first) if correctable else {},
        questions=[q for pause, q in view.questions if pause.action == record.action],
    )


def _modifiers(view: View, entry: Entry) -> dict[str, int]:
    command = entry.command or {}
    kind = command_types(view.game).get(str(command.get("type")))
    names = (name for name in ("modifier", "target_modifier") if kind and name in kind.model_fields)
    return {name: int(str(command.get(name, 0))) for name in names}
