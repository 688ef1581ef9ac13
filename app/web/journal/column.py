"""The journal as one page shows it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from app.web.journal.feed import JournalItem, Stretch, items_of, stretch
from app.web.journal.filter import JournalFilter
from app.web.page.page import Page
from app.world.caching.state import derived
from app.world.campaign import Campaign

RECENT_ITEMS = 8


@dataclass(frozen=True, slots=True)
class JournalColumn:
    page: Page

    @property
    def filter(self) -> JournalFilter:
        focus = self.page.focus
        return JournalFilter(self.page.live.language, focus.find.strip(), focus.only)

    def stretch(self, before: int | None = None) -> Stretch:
        return stretch(self.page.view, self.page.live.journal, self.filter, before)

    @property
    def pinned(self) -> set[int]:
        return _pinned(self.page.campaign)

    @property
    def moments(self) -> list[JournalItem]:
        return items_of(self.page.view, self.page.live.journal.actions(self.pinned))

    @property
    def latest(self) -> JournalItem | None:
        """The last roll, for a page that is not showing the journal."""
        return next((item for item in self._lately() if item.is_framed or item.has_roll), None)

    @property
    def last_action(self) -> JournalItem | None:
        """The last one that the seat was told of, with or without a roll."""
        return next(self._lately(), None)

    def _lately(self) -> Iterator[JournalItem]:
        """Only what the seat reads is counted, or it would notice the GM's secret actions."""
        view, journal = self.page.view, self.page.live.told.journal
        records = (journal.actions([entry.seq]) for entry in journal.recent())
        return islice((item for some in records for item in items_of(view, some)), RECENT_ITEMS)


@derived
def _pinned(campaign: Campaign) -> set[int]:
    return {pin.action for pin in campaign.pins.values()}
