"""Takes a whole action back by restoring what its entries say was there before."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from app.rules.draft import Draft
from app.world.change import Change, apply, strings_in
from app.world.entry import Entry, History, Kind
from app.world.line import Line, Style, is_heard
from app.world.refusal import Conflict, Forbidden, Missing, NeedsRewind
from app.world.scene import JOINER
from app.world.seat import Seat
from app.world.text import Text


def take_back(draft: Draft, seq: int | None, rewind: bool) -> None:
    action = _last_action(draft.history, draft.seat) if seq is None else action_of(draft, seq)
    entries = entries_of(draft.history, action)
    if not draft.seat.is_gm:
        _check_player_may(draft, entries)
    undone = _with_dependants(draft.history, action)
    later = sorted({entry.action for entry in undone} - {action})
    if later and not draft.seat.is_gm:
        raise Forbidden("undo-ask-gm")
    if any(entry.kind.is_final for entry in undone):
        raise Conflict("undo-final")
    if later and not rewind:
        raise NeedsRewind("undo-conflict", n=len(later))
    reversal = (change.reversed() for entry in undone for change in reversed(entry.changes))
    draft.campaign = apply(draft.campaign, reversal)
    draft.undoes = (action, *later)
    for entry in reversed(undone):
        if entry.seq == entry.action and entry.lines:
            draft.say(_epitaph(draft.seat, entry.lines))


def action_of(draft: Draft, seq: int) -> int:
    for entry in draft.history():
        if entry.seq == seq:
            return entry.action
        if entry.seq < seq:
            break
    raise Missing("not-found")


def entries_of(history: History, action: int) -> list[Entry]:
    """The entries of an action, oldest first. Raises `Conflict` if it cannot be taken back."""
    entries = [entry for entry in _standing(history, since=action) if entry.action == action]
    if not entries:
        raise Conflict("undo-done")
    if entries[-1].kind.is_final:
        raise Conflict("undo-final")
    return entries[::-1]


def _standing(history: History, since: int = 0) -> Iterator[Entry]:
    """Newest first, less what has been undone. An undo and its victim cancel out."""
    undone: set[int] = set()
    for entry in history():
        if entry.seq < since:
            return
        undone.update(entry.undoes)
        if entry.action not in undone and (entry.kind is not Kind.UNDO or entry.seq == since):
            yield entry


def _last_action(history: History, seat: Seat) -> int:
    for entry in _standing(history):
        is_theirs = _is_known_to_the_gm(entry, seat) if seat.is_gm else entry.actor == seat.id
        if entry.kind.is_play and is_theirs:
            return entry.action
    raise Conflict("undo-nothing")


def _is_known_to_the_gm(entry: Entry, gm: Seat) -> bool:
    """All but what players keep between themselves."""
    return not entry.lines or any(is_heard(line.audience, gm) for line in entry.lines)


def _check_player_may(draft: Draft, entries: list[Entry]) -> None:
    if any(entry.actor != draft.seat.id for entry in entries):
        raise Forbidden("undo-ask-gm")
    if entries[0].action != _last_action(draft.history, draft.seat):
        raise Forbidden("undo-ask-gm")
    if any(entry.revealing for entry in entries):
        raise Forbidden("undo-rolled")


def _with_dependants(history: History, action: int) -> list[Entry]:
    """The entries of the action and of all that rests on it, newest first."""
    actions, seen = {action}, set[int]()
    while actions != seen:
        seen = set(actions)
        entries = list(_standing(history, since=min(actions)))
        earlier = _Footprint()
        for entry in reversed(entries):
            if entry.action in actions or any(map(earlier.clashes, entry.changes)):
                actions.add(entry.action)
                earlier.add(entry.changes)
    return [entry for entry in entries if entry.action in actions]


class _Footprint:
    """The changes to be taken back, indexed: an import makes thousands."""

    def __init__(self) -> None:
        self._touched: dict[str, list[Change]] = defaultdict(list)
        self._created: set[str] = set()
        self._brought_back: set[str] = set()

    def add(self, changes: Iterable[Change]) -> None:
        for old in changes:
            self._touched[old.id].append(old)
            self._brought_back |= _mentions(old.reversed())
            if not old.path and old.before is None:
                self._created.add(old.id)

    def clashes(self, new: Change) -> bool:
        """The same field, a use of what was created, or the loss of what would be brought back."""
        return (
            any(map(new.overlaps, self._touched.get(new.id, ())))
            or not self._created.isdisjoint(_mentions(new))
            or (not new.path and new.after is None and new.id in self._brought_back)
        )


def _mentions(change: Change) -> set[str]:
    return {id for text in strings_in([*change.path, change.after]) for id in text.split(JOINER)}


def _epitaph(seat: Seat, lines: tuple[Line, ...]) -> Line:
    """Says what was undone, to those who were told of it."""
    gist = next((line for line in lines if line.style is Style.TITLE), lines[0])
    line = Line(Text("journal.undone", seat=seat.name, what=gist.text), icon="undo")
    return replace(line, audience=gist.audience)
