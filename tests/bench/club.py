"""300 tables of six pages, each sending a command every two seconds, whether or not it is late."""

import asyncio
import gc
import itertools
import random
import resource
import statistics
import time

import uvloop

from tests.bench.helpers.figure import Figure, cpu_seconds, megabytes
from tests.bench.helpers.tables import SAMPLE, hosting
from tests.bench.helpers.wire import reaches, slowest

TABLES, GAP = 300, 2
EVENING = ("step",) * 13 + ("talk",) * 4 + ("cross", "assault", "undo")
"""Twenty commands of a busy fight."""
LOADS = (
    ("150 tables moving tokens", 150, ("step",), 15),
    ("300 tables moving tokens", TABLES, ("step",), 15),
    ("25 tables fighting", 25, EVENING, 20),
    ("100 tables fighting", 100, EVENING, 20),
)


def command(table, work):
    gm, player = table.pages[:2]
    match work:
        case "talk":
            return player, player.request("chat.say", text="Par ici !")
        case "assault":
            return player, player.request("ruines.assault", **table.assault)
        case "undo":
            return gm, gm.request("journal.undo")
    return gm, gm.request("token.move", **table.move(next(table.odd_turns), far=work == "cross"))


async def play(table, works, start):
    """Each time runs from when the command was due, so a backlog counts."""
    waits = []
    for turn, work in enumerate(works):
        await asyncio.sleep((due := start + turn * GAP) - time.perf_counter())
        sender, request = command(table, work)
        table.seq += 1
        arrivals = [page.when(reaches(table.seq)) for page in table.pages]
        await sender.connect()
        assert await sender.post(request) == table.seq
        waits.append(await slowest(arrivals) - due)
    return waits


def script(works, turns, luck):
    """From anywhere in the list, but never an undo with nothing before it."""
    first = luck.choice([place for place, work in enumerate(works) if work != "undo"])
    return [works[(first + turn) % len(works)] for turn in range(turns)]


async def load(server, tables):
    luck, figures = random.Random(0), []
    for table in tables:
        await table.sit(server.client)
        table.seq, table.odd_turns = table.seats[0].get()["seq"], itertools.count(1, 2)
    gc.freeze()
    for words, count, works, turns in LOADS:
        start, spent = time.perf_counter() + 1, cpu_seconds(server.process)
        games = (
            play(t, script(works, turns, luck), start + luck.uniform(0, GAP))
            for t in tables[:count]
        )
        waits = [1000 * wait for table in await asyncio.gather(*games) for wait in table]
        busy = (cpu_seconds(server.process) - spent) / (time.perf_counter() - start)
        figures += (
            Figure(f"{words}, median", statistics.median(waits), "ms"),
            Figure(f"{words}, p99", statistics.quantiles(waits, n=100)[-1], "ms", 100),
            Figure(f"{words}, share of a core", 100 * busy, "%"),
            Figure(f"{words}, peak memory", megabytes(server.process, peak=True), "MB", 300),
        )
    lost = sum(table.seq - table.seats[0].get()["seq"] for table in tables)
    return [*figures, Figure("Commands lost", lost, "", 0)]


def measure():
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    with hosting(*[SAMPLE] * TABLES) as (server, tables):
        yield from uvloop.run(load(server, tables))
