"""A sample campaign whose pages are kept up to date as a socket's are, with no socket."""

from contextlib import ExitStack
from dataclasses import replace

from starlette.requests import HTTPConnection

from app.games import GAMES
from app.i18n.language import language
from app.referee.command_registry import parse_command
from app.web.page.focus import Focus
from app.web.table.updater import PageUpdater
from app.world.refusal import Refusal


class OpenPages(ExitStack):
    """Inès plays the first hero, unless the game is played alone."""

    async def start(self, client, game, sample=True):
        self.app, self.game = client.app, GAMES[game]
        self.site = client.app.state.site
        self.room, _ = await self.site.rooms.create("The Ford", game, sample, language("en"))
        self.gm, (self.player, _) = self.campaign.gm, await self.room.join("Inès")
        if sample and not self.game.solo:
            await self.do("character.assign", character=self.hero.id, seat=self.player.id)

    @property
    def campaign(self):
        return self.room.campaign

    @property
    def hero(self):
        return self.campaign.party[0]

    async def do(self, type, **body):
        await self.room.submit(self.gm, parse_command(self.game, {"type": type, **body}))

    async def tries(self, type, **body):
        try:
            await self.do(type, **body)
        except Refusal:
            return False
        return True

    def open(self, seat, **focus):
        scope = {"type": "websocket", "app": self.app, "path": "/", "query_string": b""}
        connection = HTTPConnection(scope | {"scheme": "ws", "headers": [(b"host", b"ford.test")]})
        channel = self.enter_context(self.room.relay.channel())
        page = PageUpdater(connection, self.room, seat, channel, self.campaign.seq)
        page.focus = Focus.read(focus)
        return page

    async def shown(self, page):
        """The HTML of each region, once the page has had its pushes."""
        await self.room.draw(page.moves)
        await self.room.draw(page.news)
        return {region: part.html for region, part in page._sent.items()}

    async def check(self, pages, after):
        """Each shows what a server that had just started would draw."""
        followed, lived_in = [await self.shown(each) for each in pages], self.room.now
        self.room.now = replace(lived_in, campaign=replace(lived_in.campaign))
        for page, regions in zip(pages, followed, strict=True):
            for id, fresh in (await self.shown(self.open(page.seat, **dict(page.focus)))).items():
                assert regions[id].splitlines() == fresh.splitlines(), (id, page.focus, after)
        self.room.now = lived_in
