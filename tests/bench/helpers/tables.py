"""Tables to measure on a real server: the sample fight of Ruines, with a GM and five players."""

import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from app.settings import Settings
from tests.bench.helpers.wire import Page
from tests.helpers.data.long_journal import lengthen, served
from tests.helpers.server.driver import HOST_KEY, Caller, Server

PLAYERS = ("Inès", "Noé", "Lou", "Sacha", "Maël")
RATE_LIMIT = 1000
"""Requests are still counted, and never refused."""


@dataclass(frozen=True)
class Size:
    characters: int = 0
    cards: int = 0
    entries: int = 0


SAMPLE, USUAL, TENFOLD = Size(), Size(20, 200, 10_000), Size(200, 2_000, 100_000)


class Table:
    """The first seat is the GM's, and the second plays Milava, who faces the grey wolf."""

    def __init__(self, client, size):
        gm = Caller.open_campaign(client)
        self.seats = [gm, *map(gm.invite, PLAYERS)]
        for hero, seat in zip(gm.heroes(), self.seats[1:], strict=False):
            gm.do("character.assign", character=hero["id"], seat=seat.seat)
        state = gm.get()
        ids = {one["name"]: one["id"] for one in state["characters"]}
        self.assault = {"character": ids["Milava"], "target": ids["Grey wolf"]}
        self.tokens = {token["character"]: token for token in state["scenes"][0]["tokens"]}
        self.token = self.tokens[ids["Irka"]]
        self.far = self.tokens[ids["Milava"]]
        _fill(gm, state, size)
        self.pages = []

    def move(self, turn, far=False):
        """Back and forth: by a step, or to another zone and home again."""
        beside = self.far if far and turn % 2 else self.token
        return {"token": self.token["id"], "x": beside["x"] + turn % 7 / 20, "y": beside["y"] + 0.3}

    async def sit(self, client):
        for seat in self.seats:
            seat.client = client
            self.pages.append(await Page().open(seat))

    async def settle(self):
        for page in self.pages:
            await page.settle()

    async def leave(self):
        for page in self.pages:
            await page.close()


def _fill(gm, state, size):
    """With people who are in play and off the scene, and who each carry their share of cards."""
    known = {one["id"] for one in state["characters"]}
    for number in range(size.characters - len(known)):
        gm.do("character.create", name=f"Villager {number}", side="adversary")
    others = [one["id"] for one in gm.get()["characters"] if one["id"] not in known]
    for number in range(size.cards - len(state["cards"])):
        design = {"name": f"Trinket {number}", "kind": "weapon"}
        gm.do("card.give", design=design, character=others[number % len(others)])


@contextmanager
def hosting(*sizes, synchronous="FULL"):
    """A server that has just started, and a table of each size, which nobody has opened yet."""
    with tempfile.TemporaryDirectory() as data:
        settings = Settings(data=Path(data), host_key=HOST_KEY, rate_limit=0, backups=False)
        with served(settings) as client:
            tables = [Table(client, size) for size in sizes]
        for table, size in zip(tables, sizes, strict=True):
            lengthen(settings, table.seats[0].reply, size.entries)
        server = Server(
            *("--data", data, "--port", "0", "--synchronous", synchronous),
            TABLEE_HOST_KEY=HOST_KEY,
            TABLEE_RATE_LIMIT=str(RATE_LIMIT),
            TABLEE_BACKUPS="false",
        )
        try:
            yield server, tables
        finally:
            server.kill()
