"""What it costs to sync before answering: `--synchronous FULL` against `NORMAL`."""

import asyncio
import statistics
import time

import uvloop

from tests.bench.helpers.figure import Figure
from tests.bench.helpers.tables import SAMPLE, hosting
from tests.bench.helpers.wire import Page
from tests.bench.latency import moved

TABLES, BURSTS, MOVES = 200, 10, 200


async def burst(pages):
    """Every table sends a command at the same moment. The seconds until the last reply."""
    for page in pages:
        await page.connect()
    requests = [page.request("chat.say", text="Par ici !") for page in pages]
    start = time.perf_counter()
    await asyncio.gather(*map(Page.post, pages, requests))
    return time.perf_counter() - start


async def medians(server, tables):
    first, *others = tables
    await first.sit(server.client)
    moves = [await moved(first, turn + 1) for turn in range(MOVES)]
    for table in others:
        table.seats[0].client = server.client
    pages = [await Page().open(table.seats[0]) for table in others]
    for page in pages:
        await page.settle()
        await page.socket.close()  # Drawing would hide the commits.
    bursts = [await burst(pages) for _ in range(BURSTS)]
    return 1000 * statistics.median(moves), 1000 * statistics.median(bursts)


def measure():
    for mode in ("FULL", "NORMAL"):
        with hosting(*[SAMPLE] * (TABLES + 1), synchronous=mode) as (server, tables):
            move, together = uvloop.run(medians(server, tables))
        yield Figure(f"{mode}: a move, to the last of five other seats", move, "ms")
        yield Figure(
            f"{mode}: {TABLES} tables' commands at once, to the last reply", together, "ms"
        )
