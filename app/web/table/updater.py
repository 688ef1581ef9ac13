"""Keeps one open page up to date, by sending the parts of it that have changed."""

from dataclasses import replace

from starlette.requests import HTTPConnection

from app.live.room import Room
from app.live.watchers.relay import Channel
from app.web.board.pieces import Pieces
from app.web.http.site import language_of, site_of
from app.web.journal.updater import JournalUpdater
from app.web.page.focus import Focus
from app.web.page.page import Page
from app.web.rendering.parts import Part, cut, swapped, swaps
from app.web.table.regions import PIECES, REGIONS, RULES, Region, bearings
from app.world.campaign import ENTITIES
from app.world.seats.seat import Seat

NEW_BOARD = ("setups", "scenes", "seats", "focus")
BY_IDENTITY = {*ENTITIES, "online", "signals"}
"""Collections are long to compare. The others can change and change back while a page is drawn."""


class PageUpdater:
    """It starts out knowing nothing of the page, so what happened during a gap is never missed."""

    def __init__(
        self, connection: HTTPConnection, room: Room, seat: Seat, channel: Channel, after: int
    ) -> None:
        self.room, self.seat, self.channel = room, seat, channel
        self._connection = connection
        self._site, self._language = site_of(connection), language_of(connection)
        self._feed = JournalUpdater(after, connection.query_params.get("stamp"))
        self._seen: dict[str, object] = {}
        self._sent: dict[str, Part] = {}
        self._shut: set[Region] = set()
        self._pieces: Pieces | None = None
        self.focus = Focus.read(dict(connection.query_params))

    def page(self) -> Page:
        """Raises `Unknown` if the seat is gone, or its links have been ended."""
        now = self.room.now
        return Page(self._connection, self.room, now, now.still_seated(self.seat), self.focus)

    def moves(self) -> str:
        """When a move has changed much else, the tokens alone, to go ahead of the `news`."""
        page = self.page()
        if self._seen.get("bearings") is bearings(page.now.campaign):
            return ""
        if not self._changed(self._inputs(page)).isdisjoint(NEW_BOARD):
            return ""
        return self._region(replace(page, drawn=self._pieces), PIECES)

    def news(self) -> str:
        """The fragments that bring the page up to now. Raises `Unknown` if the seat is gone."""
        page = self.page()
        changed = self._changed(inputs := self._inputs(page))
        if changed.isdisjoint(RULES):
            page = replace(page, drawn=self._pieces)
        stale = [region for region in REGIONS if not changed.isdisjoint(region.reads)]
        drawn = (self._region(page, each) for each in stale if self._is_needed(page, each))
        fragments = "".join((*drawn, self._feed.news(page, self._render)))
        self._seen = inputs
        return fragments and fragments + self._seq(page)

    def _seq(self, page: Page) -> str:
        return swapped("seq", self._render("table/regions/seq.html", page, stamp=page.stamp))

    def _inputs(self, page: Page) -> dict[str, object]:
        """By the names that regions read."""
        head, campaign = page.now.head, page.now.campaign
        return {
            **campaign.remembered(
                PageUpdater, lambda: {n: campaign.collection(n) for n in ENTITIES}
            ),
            **dict(zip(("chat", "focus"), page.focus.split(), strict=True)),
            "bearings": bearings(campaign),
            "seq": campaign.seq,
            "told": page.now.journal.last_told,
            "invite": (head.invite, self._site.tunnel.status, self._site.home_network.status),
            "storage": (head.picture_bytes, head.megabytes),
            "online": self.room.presence.online,
            "signals": self.room.relay.signals,
        }

    def _changed(self, inputs: dict[str, object]) -> set[str]:
        seen = self._seen
        replaced = (name for name, value in inputs.items() if seen.get(name) is not value)
        return {name for name in replaced if name in BY_IDENTITY or seen.get(name) != inputs[name]}

    def _is_needed(self, page: Page, region: Region) -> bool:
        if region.id == "order" and page.view.game.solo:
            return False
        was_shut, is_shut = region in self._shut, region.is_shut(page)
        (self._shut.add if is_shut else self._shut.discard)(region)
        return not (was_shut and is_shut)

    def _region(self, page: Page, region: Region) -> str:
        before = self._sent.get(region.id)
        now = cut(region.id, lambda: self._render(region.template, page), before)
        self._sent[region.id] = now
        if region is PIECES:
            self._pieces = page.pieces
        fragments = "".join(swaps(before, now, region.carrier))
        return fragments and region.wrapper.format(fragments)

    def _render(self, template: str, page: Page, **context: object) -> str:
        return self._site.templates.render(
            self._language, template, page=page, channel=self.channel, **context
        ).strip()
