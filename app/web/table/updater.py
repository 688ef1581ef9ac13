"""Keeps one open page up to date, by sending the parts of it that have changed."""

from starlette.requests import HTTPConnection

from app.live.room import Room
from app.live.watchers.relay import Channel
from app.web.board.pieces import Pieces, pieces_of
from app.web.http.site import language_of, site_of
from app.web.journal.updater import JournalUpdater
from app.web.page.focus import Focus
from app.web.page.live import Live
from app.web.page.page import Page
from app.web.rendering.parts import Part, cut, swapped, swaps
from app.web.table.reads import POSITION_KEYS, TOKENS, Reads
from app.web.table.regions import IN_GAME_WINDOW, PIECES, REGIONS, Region
from app.world.seats.seat import Seat

NEW_BOARD = ("view.campaign.setups", "view.campaign.scenes", "view.campaign.seats", "focus.")
"""When one of these changes, the pieces that were drawn may not be those of the same map."""


class PageUpdater:
    """It starts out knowing nothing of the page, so what happened during a gap is never missed."""

    def __init__(
        self, connection: HTTPConnection, room: Room, seat: Seat, channel: Channel, after: int
    ) -> None:
        self.room, self.seat, self.channel = room, seat, channel
        self.focus = Focus.read(dict(connection.query_params))
        self._connection = connection
        self._templates, self._language = site_of(connection).templates, language_of(connection)
        self._journal = JournalUpdater(after, connection.query_params.get("stamp"))
        self._reads = Reads()
        self._sent: dict[str, Part] = {}
        self._pieces: Pieces | None = None

    def page(self) -> Page:
        """Raises `Unknown` if the seat is gone, or its links have been ended."""
        now = self.room.now
        live = Live(self._connection, self.room, now, now.still_seated(self.seat), self.channel)
        return Page(live, self.focus)

    def moves(self) -> str:
        """When a move has changed much else, the tokens alone, to go ahead of the `news`."""
        page = self.page()
        if not (self._pieces and self._reads.has_changed(page, POSITION_KEYS)):
            return ""
        board = (path for path in self._reads.of(PIECES) if path.startswith(NEW_BOARD))
        if any(self._reads.has_changed(page, path) for path in board):
            return ""
        self._reads.forget(PIECES)  # The `news` draws them in full, even if the move is undone.
        return self._swaps(PIECES, page, pieces=self._pieces.moved(page.board))

    def news(self) -> str:
        """The fragments that bring the page up to now. Raises `Unknown` if the seat is gone."""
        page = self.page()
        changed, is_solo = self._reads.catch_up(page), page.view.game.solo
        stale = self._reads.stale(IN_GAME_WINDOW if page.in_game_window else REGIONS, changed)
        drawn = [self._draw(each, page, changed) for each in stale if each.in_solo or not is_solo]
        fragments = "".join(drawn) + self._journal.news(page, self._render)
        return fragments and fragments + self._seq(page)

    def _seq(self, page: Page) -> str:
        """It is the same for every page of the table, so only the first draws it."""
        return page.live.now.campaign.remembered(
            PageUpdater._seq, lambda: swapped("seq", self._render("table/regions/seq.html", page))
        )

    def _draw(self, region: Region, page: Page, changed: set[str]) -> str:
        paths: set[str] = set()
        recording = page.recording(paths)
        if region is PIECES:
            self._pieces = self._pieces_on(recording, paths, changed)
            fragments = self._swaps(region, recording, pieces=self._pieces)
        else:
            fragments = self._swaps(region, recording)
        self._reads.note(region, paths, page)
        return fragments

    def _pieces_on(self, page: Page, paths: set[str], changed: set[str]) -> Pieces:
        """After a move that means nothing to the rules, those that were drawn are only shifted."""
        read_before = self._reads.of(PIECES)
        if self._pieces and changed & read_before == {TOKENS}:
            paths |= read_before
            return self._pieces.moved(page.board)
        paths.add(POSITION_KEYS)
        return pieces_of(page)

    def _swaps(self, region: Region, page: Page, **context: object) -> str:
        before = self._sent.get(region.id)
        now = cut(region.id, lambda: self._render(region.template, page, **context), before)
        self._sent[region.id] = now
        fragments = "".join(swaps(before, now, region.carrier))
        return fragments and region.wrapper.format(fragments)

    def _render(self, template: str, page: Page, **context: object) -> str:
        return self._templates.render(self._language, template, page=page, **context).strip()
