"""Keeps one open page up to date, by sending the parts of it that have changed."""

from starlette.requests import HTTPConnection

from app.live.relay import Channel
from app.live.room import Room
from app.web.board.pieces import Pieces
from app.web.chat.follower import Follower
from app.web.parts import Part, cut, swapped, swaps
from app.web.site import language_of, site_of
from app.web.table.focus import Focus
from app.web.table.page import Page
from app.web.table.regions import PIECES, REGIONS, RULES, Region, bearings
from app.world.campaign import ENTITIES

NEW_BOARD = ("setups", "scenes", "seats", "focus")


class Screen:
    """It starts out knowing nothing of the page, so what happened during a gap is never missed."""

    def __init__(
        self, connection: HTTPConnection, room: Room, seat: str, channel: Channel, after: int
    ) -> None:
        self.channel = channel
        self._connection, self._room, self._seat = connection, room, room.seat(seat)
        self._site, self._language = site_of(connection), language_of(connection)
        self._feed = Follower(room, after, connection.query_params.get("stamp"), self._render)
        self._seen: dict[str, object] = {}
        self._sent: dict[str, Part] = {}
        self._shut: set[Region] = set()
        self._pieces: Pieces | None = None
        self.look_at(Focus.read(dict(connection.query_params)))

    def look_at(self, focus: Focus) -> None:
        self.focus = focus
        self._looking = dict(zip(("chat", "focus"), focus.split(), strict=True))

    def page(self, drawn: Pieces | None = None) -> Page:
        """Raises `Unknown` if the seat is gone, or its links have been ended."""
        seat = self._room.still_seated(self._seat)
        return Page(self._connection, self._room, seat, self.focus, drawn)

    def moves(self) -> str:
        """When a move has changed much else, the tokens alone, to go ahead of the `news`."""
        if self._seen.get("bearings") is bearings(self._room.campaign):
            return ""
        if not self._changed(self._now()).isdisjoint(NEW_BOARD):
            return ""
        return self._region(self.page(self._pieces), PIECES)

    def news(self) -> str:
        """The fragments that bring the page up to now. Raises `Unknown` if the seat is gone."""
        changed = self._changed(now := self._now())
        page = self.page(self._pieces if changed.isdisjoint(RULES) else None)
        stale = [region for region in REGIONS if not changed.isdisjoint(region.reads)]
        drawn = (self._region(page, each) for each in stale if self._is_needed(page, each))
        fragments = "".join((*drawn, self._feed.news(page)))
        self._seen = now
        return fragments and fragments + self._seq(page)

    def _seq(self, page: Page) -> str:
        stamp = self._room.journal.stamp(page.campaign.seq)
        return swapped("seq", self._render("table/seq.html", page, stamp=stamp))

    def _now(self) -> dict[str, object]:
        """By the names that regions read."""
        room, campaign = self._room, self._room.campaign
        return {
            **campaign.remembered(Screen, lambda: {n: campaign.collection(n) for n in ENTITIES}),
            **self._looking,
            "bearings": bearings(campaign),
            "seq": campaign.seq,
            "told": room.journal.last_told,
            "invite": (room.invite, self._site.tunnel.status),
            "storage": (room.head.picture_bytes, room.head.megabytes),
            "online": room.presence.online,
            "signals": room.relay.signals,
        }

    def _changed(self, now: dict[str, object]) -> set[str]:
        """Collections are replaced rather than edited, so identity spares comparing them."""
        seen = self._seen
        replaced = (name for name, value in now.items() if seen.get(name) is not value)
        return {name for name in replaced if name in ENTITIES or seen.get(name) != now[name]}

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
