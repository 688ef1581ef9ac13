"""Keeps one page's journal up to date: its cards, and the pinned moments above them."""

from collections.abc import Callable, Iterable

from app.live.journal import TAIL, Record
from app.live.room import Room
from app.web.chat.sieve import Sieve
from app.web.parts import swapped
from app.web.table.feed import cards_of, shown
from app.web.table.page import Page
from app.world.change import Change
from app.world.talk import Pin

Render = Callable[..., str]


class Follower:
    def __init__(self, room: Room, after: int, stamp: str | None, render: Render) -> None:
        """`after` is the last entry that the page has, and `stamp` is its stamp there."""
        self._room, self._after, self._render = room, after, render
        self._sieve: Sieve | None = None
        self._is_restored = stamp not in (None, room.journal.stamp(after))

    def news(self, page: Page) -> str:
        """New cards are added, and those of actions that went on or were undone are redrawn."""
        missed = page.campaign.seq - self._after
        entries = self._room.journal.after(self._after) if 0 < missed < TAIL else []
        changes = [change for entry in entries for change in entry.changes]
        told = [entry for entry in entries if not entry.is_quiet]
        has_gap = self._is_restored or missed != len(entries)
        is_stale = has_gap or any(map(self._redraws_the_past, changes))
        repinned = {Pin(id=change.id).action for change in changes if change.collection == "pins"}
        touched = {action for entry in told for action in (entry.action, *entry.undoes)}
        if any(map(_recasts, changes)):
            touched |= {pause.action for pause in page.campaign.pauses.values()}

        if self._is_resifted(page):
            # Not morphed: an answer to the last search must find no place to land in.
            fragments = swapped("feed", self._render("table/feed.html", page), "outerHTML")
        elif is_stale:
            fragments = swapped("feed", self._render("table/feed.html", page))
        else:
            records = self._room.journal.actions(touched | repinned if page.is_gm else touched)
            fragments = "".join(html for each in records for html in self._card(page, each))
        if is_stale or repinned or any(action in page.pinned for action in touched):
            fragments += swapped("moments", self._render("chat/moments.html", page))
        self._after, self._sieve, self._is_restored = page.campaign.seq, page.sieve, False
        return fragments

    def _is_resifted(self, page: Page) -> bool:
        """A page that comes back after a gap may have changed its search meanwhile."""
        return page.focus.has_searched if self._sieve is None else page.sieve != self._sieve

    def _card(self, page: Page, record: Record) -> Iterable[str]:
        before = shown(page.view, (each for each in record.entries if each.seq <= self._after))
        for card in cards_of(page.view, [record]):
            thrown = [line.roll for line in card.lines if line.roll and line not in before]
            dice = sum(len(roll.dice) or 1 for roll in thrown)
            html = self._render("table/card.html", page, card=card, thrown=dice)
            if page.sieve.keeps(before):
                yield swapped(f"action-{card.action}", html)
            elif page.sieve.keeps(card.lines):
                yield f'<ol hx-swap-oob="beforeend:#feed">{html}</ol>'

    def _redraws_the_past(self, change: Change) -> bool:
        """Old cards mask the names of hidden characters, and deleting one ends its questions."""
        if change.collection != "characters":
            return False
        character = self._room.campaign.characters.get(change.id)
        if character is None:
            return True
        return change.path == ("hidden",) or (character.hidden and change.path in ((), ("player",)))


def _recasts(change: Change) -> bool:
    """A card with an open question names the seat that it is waiting for."""
    return change.collection == "seats" or change.path == ("player",)
