"""A campaign on a server, with all that it sends to a player, a spectator and the shared screen."""

import json
import random
from datetime import UTC, datetime
from io import BytesIO
from zipfile import ZipFile

from starlette.requests import HTTPConnection

from app.i18n.language import language
from app.live.watchers.relay import Channel
from app.live.watchers.signals import Gesture
from app.referee.command_registry import parse_command
from app.referee.decide import Context, decide
from app.referee.view.seat_view import view
from app.web.page.focus import Focus
from app.web.table.updater import PageUpdater
from app.world.geometry.fog import Canvas
from app.world.refusal import Refusal
from tests.helpers.server.driver import Caller


class RepeatableDice:
    """Entries of the same number get the same faces and ids, whatever was rolled before them."""

    def __init__(self):
        self.wind_to(0)

    def wind_to(self, seq):
        self._faces, self._salts = random.Random(seq), random.Random(-seq)

    def below(self, size):
        return self._faces.randrange(size)

    def salt(self):
        return f"{self._salts.getrandbits(24):06x}"


class Crawl:
    def __init__(self, client, dice, game):
        self.client, self.dice = client, dice
        dice.wind_to(0)
        self.gm = Caller.open_campaign(client, game=game)
        self.player = self.gm.invite("Inès")
        self.spectator = self.gm.invite("Paul", role="spectator")
        rooms = client.app.state.site.rooms
        self.room, _ = client.portal.call(rooms.by_token, self.gm.reply["token"])
        self.do("screen.open")
        client.get(f"/seat/{self.player.reply['token']}")
        self._pages = {}

    @property
    def campaign(self):
        return self.room.campaign

    def view(self, by):
        return view(self.campaign, self.campaign.seats[getattr(self, by).seat])

    def post(self, by, command, to="/commands"):
        self.dice.wind_to(self.campaign.seq)
        reply = getattr(self, by).post(command, to)
        assert reply.status_code < 500, command
        return reply.status_code, reply.text

    def do(self, type, **fields):
        """As the GM."""
        self.dice.wind_to(self.campaign.seq)
        command = parse_command(self.view("gm").game, {"type": type, **fields})
        self.client.portal.call(self.room.submit, self.campaign.gm, command, None, language("en"))

    def foresee(self, by, command):
        """The campaign as the command would leave it, or the code of its refusal."""
        seen, history = self.view(by), self.room.journal.newest_first
        self.dice.wind_to(self.campaign.seq)
        context = Context(self.dice, datetime.now(UTC), history, language("en"))
        try:
            return decide(
                self.campaign, seen.seat, parse_command(seen.game, command), context
            ).campaign
        except Refusal as refusal:
            return refusal.code

    def hold(self, by, gesture):
        """A drag or an aim, which the other pages hear."""
        signal = Gesture(**gesture).signal(self.view(by))
        self.client.portal.call(self.page(by).channel.hold, signal)

    def sent(self, focus):
        """By name: the API's replies, and the pushes to pages that have followed along."""
        self.page("player").focus = Focus.read(focus)
        texts = {f"{name}'s push": self._push(name) for name in ("player", "screen")}
        return self._anonymous(texts | {"state": self.player.fetch("").text})

    def fetched(self, focus):
        """By name: what takes longer, and is only sent on request."""
        words = {name: value for name, value in focus.items() if isinstance(value, str)}
        page = self.client.get(f"/t/{self.room.id}/{self.player.seat}", params=words)
        archive = ZipFile(BytesIO(self.player.fetch("/seat/archive").content))
        texts = {name: archive.read(name).decode() for name in archive.namelist()}
        texts["page"] = page.raise_for_status().text
        texts["spectator's push"] = self._push("spectator")
        texts["spectator's state"] = self.spectator.fetch("").text
        texts["journal"] = self.player.fetch("/journal").text
        texts["offers"] = json.dumps(self.player.get("/offers"), ensure_ascii=False)
        return self._anonymous(texts)

    def tiles(self):
        scene = self.campaign.scene
        return {
            (column, row): self.player.fetch(f"/tiles/{scene.id}/{column}-{row}").content
            for column, row in (Canvas.of(scene).tiles if scene.picture else ())
        }

    def _anonymous(self, texts):
        return {name: text.replace(self.room.id, "campaign") for name, text in texts.items()}

    def _push(self, name):
        return self.page(name).moves() + self.page(name).news()

    def page(self, name):
        if name not in self._pages:
            seat = self.campaign.screen if name == "screen" else self.view(name).seat
            scope = {"type": "websocket", "app": self.client.app, "path": "/", "query_string": b""}
            scope |= {"scheme": "ws", "headers": [(b"host", b"crawl.test")]}
            channel = Channel(self.room.relay)
            self._pages[name] = PageUpdater(HTTPConnection(scope), self.room, seat, channel, 0)
        return self._pages[name]
