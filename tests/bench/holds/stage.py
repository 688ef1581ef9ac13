"""A real server, on which a scenario prepares a table, opens its pages and times some work."""

import json
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from websockets.sync.client import connect

from app.settings import Settings
from tests.bench.helpers.figure import Figure, cpu_seconds
from tests.bench.helpers.wire import PATIENCE
from tests.bench.holds.probe import Probe
from tests.helpers.server.driver import HOST_KEY, Caller
from tests.helpers.server.forked import ForkedServer

LONGEST_HOLD = 100
HEALTH_PAUSE, COMMAND_PAUSE = 0.002, 0.05
"""Seconds between two requests of each probe, so that they leave the server its core."""


def played(*scenarios):
    """The figures of each scenario, which is a function of a new `Stage`."""
    for scenario in scenarios:
        with tempfile.TemporaryDirectory() as data, Stage(Path(data)) as stage:
            scenario(stage)
        yield from stage.figures


class Stage(ExitStack):
    def __init__(self, data):
        super().__init__()
        self.settings = Settings(data=data, host_key=HOST_KEY, rate_limit=0, backups=False)
        self.figures, self.pages = [], []
        self._start(port=0)
        self.client = self.server.client
        self.callback(lambda: self.server.kill())
        self._neighbour = self.campaign()

    def campaign(self, game="ruines", sample=True):
        """Its GM, as a `Caller`."""
        return Caller.open_campaign(self.client, sample, game)

    def open(self, seat, **focus):
        """A page that stays open, and has been drawn."""
        page = self.enter_context(Page(seat, focus))
        self.pages.append(page)
        return page

    @contextmanager
    def stopped(self):
        """For writing straight to the database. Then the server starts cold, with no page open."""
        self.pages.clear()
        self.server.kill()
        yield self.settings
        self._start(self.client.base_url.port)

    @contextmanager
    def timed(self, what):
        """Measures the block, and the pushes that it sets off."""
        port, neighbour = self.client.base_url.port, self._neighbour
        said = json.dumps({"type": "chat.say", "text": "Still there?"})
        headers = neighbour.headers | {"Content-Type": "application/json"}
        health = Probe(port, HEALTH_PAUSE, "GET", "/healthz")
        other = Probe(port, COMMAND_PAUSE, "POST", f"{neighbour.path}/commands", said, headers)
        start, spent = time.perf_counter(), cpu_seconds(self.server.process)
        try:
            yield
            for page in self.pages:
                page.settle()
            took, cpu = time.perf_counter() - start, cpu_seconds(self.server.process) - spent
        finally:
            hold, command = health.stop(), other.stop()
        self.figures += [
            Figure(f"{what}: longest hold", hold, "ms", LONGEST_HOLD),
            Figure("    another table's slowest command", command, "ms"),
            Figure("    the work", 1000 * took, "ms"),
            Figure("    the server's CPU, with the probes'", 1000 * cpu, "ms"),
        ]

    def _start(self, port):
        self.server = ForkedServer(
            *("--data", self.settings.data, "--port", port),
            TABLEE_HOST_KEY=HOST_KEY,
            TABLEE_RATE_LIMIT="0",
            TABLEE_BACKUPS="false",
        )


class Page(ExitStack):
    """A seat's page, in French. A thread reads its socket all the time, as a browser would."""

    def __init__(self, seat, focus):
        super().__init__()
        self._client = seat.client
        signed_in = self._client.get(urlsplit(seat.reply["seat_url"]).path)
        self._client.cookies.clear()
        self.path, host = signed_in.headers["location"], self._client.base_url.netloc.decode()
        self.headers = {
            "Cookie": signed_in.headers["set-cookie"].partition(";")[0],
            "Origin": f"http://{host}",
            "Accept-Language": "fr-FR,fr;q=0.9",
        }
        query = urlencode({"after": seat.get()["seq"], "focus": json.dumps(focus)})
        self._socket = connect(
            f"ws://{host}{self.path}/socket?{query}",
            additional_headers=self.headers,
            compression=None,
            ping_interval=None,
            proxy=None,
            max_size=None,
            max_queue=None,
            close_timeout=0,
        )
        self.callback(self._socket.close)
        self.settle()

    def load(self, path="", **query):
        """The HTML of the whole page, or of an address under it."""
        reply = self._client.get(self.path + path, params=query, headers=self.headers)
        return reply.raise_for_status().text

    def look(self, **focus):
        """Turns to another tab or drawer, and returns the pushes that show it."""
        self._socket.send(json.dumps(focus))
        return self.settle()

    def settle(self):
        """The pushes since the last time. The second pong comes after any that was under way."""
        pushes = []
        for _ in range(2):
            self._socket.send("ping")
            while not (message := self._socket.recv(4 * PATIENCE)).startswith('{"pong"'):
                pushes.append(message)
        return pushes
