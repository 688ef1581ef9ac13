"""Takes a whole action back by restoring what its entries say was there before."""

from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import tee

from pydantic import JsonValue

from app.referee.upgrades import check_up_to_date
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.journal.change import Change, Path, apply, strings_in
from app.world.journal.entry import Entry, History, Kind
from app.world.line import Audience, Line, Style, is_heard
from app.world.refusal import Conflict, Forbidden, Missing, NeedsRewind
from app.world.scene import JOINER
from app.world.seats.seat import Seat
from app.world.setup import Setup
from app.world.text import Text

MOST_LISTED = 20
"""Undone actions, for each audience. Every page draws an undo, for as long as it is in the feed."""


def take_back(draft: Draft, seq: int | None, rewind: bool) -> None:
    history = _read_once(draft.history)
    action = _last_action(history, draft.seat) if seq is None else action_of(history, seq)
    entries = entries_of(history, action)
    if not draft.seat.is_gm:
        _check_player_may(history, draft.seat, entries)
    undone = _with_dependants(history, action)
    later = sorted({entry.action for entry in undone} - {action})
    if any(entry.kind is Kind.UPGRADE for entry in undone):
        raise Conflict("before-upgrade")
    if later and not draft.seat.is_gm:
        raise Forbidden("undo-ask-gm")
    if any(entry.kind.is_final for entry in undone):
        raise Conflict("undo-final")
    if later and not rewind:
        raise NeedsRewind("undo-conflict", n=len(later))
    reversal = (change.reversed() for entry in undone for change in reversed(entry.changes))
    draft.campaign = apply(draft.campaign, reversal)
    if draft.campaign.setup.state is not draft.before.setup.state:
        game_of(draft).book.check_state(draft.campaign)  # An archive's journal may say anything.
    check_up_to_date(game_of(draft), draft.campaign)
    draft.undoes = (action, *later)
    begun = (entry for entry in reversed(undone) if entry.seq == entry.action and entry.lines)
    for line in _what_was_undone(draft.seat, begun):
        draft.say(line)


def last_change_of_state(history: History, key: str) -> int:
    """The last action that stands and that changed what the game keeps under that key."""
    wanted = (Setup.collection, "state", key)
    for entry in _standing(history):
        changed = ((change.collection, *change.path[:2]) for change in entry.changes)
        if not entry.kind.is_final and wanted in changed:
            return entry.action
    raise Conflict("undo-nothing")


def action_of(history: History, seq: int) -> int:
    for entry in history():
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


def _read_once(history: History) -> History:
    """An undo goes through the journal several times, and its older entries are in the database."""
    [kept] = tee(history(), 1)
    return lambda: copy(kept)


def _standing(history: History, since: int = 0) -> Iterator[Entry]:
    """Newest first, less what has been undone. An undo and what it undid cancel out."""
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


def _check_player_may(history: History, seat: Seat, entries: list[Entry]) -> None:
    if any(entry.actor != seat.id for entry in entries):
        raise Forbidden("undo-ask-gm")
    if entries[0].action != _last_action(history, seat):
        raise Forbidden("undo-ask-gm")
    if any(entry.revealing for entry in entries):
        raise Forbidden("undo-rolled")


def _with_dependants(history: History, action: int) -> list[Entry]:
    """The entries of the action and of all that rests on it, newest first."""
    actions = {action}
    while True:
        entries = list(_standing(history, since=min(actions)))
        earlier, is_whole = _ChangesToUndo(), True
        for entry in reversed(entries):
            if entry.action not in actions and any(map(earlier.clashes, entry.changes)):
                actions.add(entry.action)
                # Found by one of its answers, it brings in entries that have been passed over.
                is_whole = is_whole and entry.seq == entry.action
            if entry.action in actions:
                earlier.add(entry.changes)
        if is_whole:
            return [entry for entry in entries if entry.action in actions]


class _ChangesToUndo:
    """Indexed, since an import makes thousands."""

    def __init__(self) -> None:
        self._written: set[Path] = set()
        self._around: set[Path] = set()
        """The fields and the entities that hold what was written."""
        self._created: set[str] = set()
        self._brought_back: set[str] = set()

    def add(self, changes: Iterable[Change]) -> None:
        for old in changes:
            *around, field = _paths_to(old)
            self._written.add(field)
            self._around.update(around)
            self._brought_back.update(_mentions(old.path, old.before))
            if not old.path and old.before is None:
                self._created.add(old.id)

    def clashes(self, new: Change) -> bool:
        """The same field, a use of what was created, or the loss of what would be brought back."""
        paths = _paths_to(new)
        return (
            paths[-1] in self._around
            or not self._written.isdisjoint(paths)
            or not self._created.isdisjoint(_mentions(new.path, new.after))
            or (not new.path and new.after is None and new.id in self._brought_back)
        )


def _paths_to(change: Change) -> list[Path]:
    """The entity, then each field down to the one that was changed."""
    path = change.path
    return [(change.collection, change.id, *path[:depth]) for depth in range(len(path) + 1)]


def _mentions(path: Path, value: JsonValue) -> list[str]:
    return JOINER.join(strings_in([*path, value])).split(JOINER) if path or value else []


def _what_was_undone(seat: Seat, begun: Iterable[Entry]) -> Iterator[Line]:
    """Says what was undone, to those who were told of it. Of a long rewind, only the start."""
    told = Counter[Audience]()
    for entry in begun:
        gist = next((line for line in entry.lines if line.style is Style.TITLE), entry.lines[0])
        told[gist.audience] += 1
        if told[gist.audience] <= MOST_LISTED:
            text = Text("journal.undone", seat=seat.name, what=gist.text)
            yield Line(text, icon="undo", audience=gist.audience)
    for audience in (each for each, count in told.items() if count > MOST_LISTED):
        yield Line(Text("journal.undone.more", seat=seat.name), icon="undo", audience=audience)
