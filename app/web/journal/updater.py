"""Keeps one page's journal up to date: its items, and the pinned moments above them."""

from collections.abc import Callable, Iterable

from app.live.journal import TAIL, ActionRecord
from app.referee.view.seat_view import View
from app.web.journal.column import JournalColumn
from app.web.journal.feed import PAGE, JournalItem, items_of, shown, stretch
from app.web.journal.filter import JournalFilter
from app.web.page.page import Page
from app.web.rendering.parts import swapped
from app.world.campaign import Campaign
from app.world.journal.change import Change
from app.world.journal.entry import Entry
from app.world.seats.pin import Pin

Render = Callable[..., str]


class JournalUpdater:
    def __init__(self, after: int, stamp: str | None) -> None:
        """`after` is the last entry that the page has, and `stamp` is its stamp there."""
        self._after, self._stamp = after, stamp
        self._filter: JournalFilter | None = None
        self._view: View | None = None

    def news(self, page: Page, render: Render) -> str:
        """New items are added, and those of actions that went on or were undone are redrawn."""
        column = JournalColumn(page)
        wanted = column.filter
        journal, missed = page.live.journal, page.campaign.seq - self._after
        is_restored = self._stamp is not None and self._stamp != journal.stamp(self._after)
        entries = journal.after(self._after) if 0 < missed < TAIL else []
        changes = [change for entry in entries for change in entry.changes]
        told = [entry for entry in entries if not entry.is_quiet]
        has_gap = is_restored or missed != len(entries)
        repinned = {Pin(id=change.id).action for change in changes if change.collection == "pins"}
        touched = {action for entry in told for action in (entry.action, *entry.undoes)}
        if any(map(_recasts, changes)):
            touched |= {pause.action for pause in page.campaign.pauses.values()}
        is_rewritten = any(_redraws_the_past(page.live.now.campaign, each) for each in changes)
        is_stale = has_gap or _are_too_many(page, told, touched)
        is_stale = is_stale or (is_rewritten and self._reads_otherwise(page, touched))

        if self._is_new_search(page, wanted):
            # Not morphed: an answer to the last search must find no place to land in.
            fragments = swapped("feed", render("journal/feed.html", page), "outerHTML")
        elif is_stale:
            fragments = swapped("feed", render("journal/feed.html", page))
        elif touched or repinned:
            records = journal.actions(touched | repinned if page.is_gm else touched)
            fragments = "".join(html for each in records for html in self._item(page, each, render))
        else:
            fragments = ""
        if is_stale or repinned or any(action in column.pinned for action in touched):
            fragments += swapped("moments", render("journal/moments.html", page))
        self._after, self._stamp, self._filter = page.campaign.seq, None, wanted
        self._view = page.view
        return fragments

    def _reads_otherwise(self, page: Page, touched: set[int]) -> bool:
        """Sending a player the same past again would tell that someone unseen has come or gone."""
        if self._view is None or page.is_gm:
            return True
        journal, column = page.live.journal, JournalColumn(page)
        pinned = journal.actions(column.pinned)

        def past(view: View) -> list[JournalItem]:
            feed = stretch(view, journal, column.filter, self._after + 1).items
            return [item for item in feed + items_of(view, pinned) if item.action not in touched]

        return past(self._view) != past(page.view)

    def _is_new_search(self, page: Page, wanted: JournalFilter) -> bool:
        """A page that comes back after a gap may have changed its search meanwhile."""
        return page.focus.has_searched if self._filter is None else wanted != self._filter

    def _item(self, page: Page, record: ActionRecord, render: Render) -> Iterable[str]:
        wanted = JournalColumn(page).filter
        before = shown(page.view, (each for each in record.entries if each.seq <= self._after))
        for item in items_of(page.view, [record]):
            thrown = [line.roll for line in item.lines if line.roll and line not in before]
            dice = sum(len(roll.dice) or 1 for roll in thrown)
            html = render("journal/item.html", page, item=item, thrown=dice)
            if wanted.keeps(before):
                yield swapped(f"action-{item.action}", html)
            elif wanted.keeps(item.lines):
                yield f'<ol hx-swap-oob="beforeend:#feed">{html}</ol>'


def _are_too_many(page: Page, entries: list[Entry], touched: set[int]) -> bool:
    """To be sent one by one. Those that the seat does not read are not counted."""
    if not PAGE < len(touched) <= TAIL:
        return len(touched) > TAIL
    read = (entry for entry in entries if shown(page.view, [entry]))
    return len({action for entry in read for action in (entry.action, *entry.undoes)}) > PAGE


def _redraws_the_past(campaign: Campaign, change: Change) -> bool:
    """Old items mask the names of hidden characters, and deleting one ends its questions."""
    if change.collection != "characters":
        return False
    character = campaign.characters.get(change.id)
    if character is None:
        return True
    return change.path == ("hidden",) or (character.hidden and change.path in ((), ("player",)))


def _recasts(change: Change) -> bool:
    """An item with an open question names the seat that it is waiting for."""
    return change.collection == "seats" or change.path == ("player",)
