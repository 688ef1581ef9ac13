"""From one seat's request to the last of five other seats, taking turns with the floor."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import asynccontextmanager

import uvloop

from tests.bench.helpers.figure import Figure, cpu_seconds
from tests.bench.helpers.tables import TENFOLD, USUAL, hosting
from tests.bench.helpers.wire import Listener, reaches, slowest
from tests.helpers.server.driver import ROOT

ROUNDS, WARM_UP, BURST = 10, 1, 20
KILOBYTE = "x" * 1024


@asynccontextmanager
async def floor():
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tests.bench.helpers.floor", f"{folder}/floor.db"]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
            try:
                address = f"ws://127.0.0.1:{int(process.stdout.readline())}"
                yield process, [await Listener().listen(address) for _ in range(6)]
            finally:
                process.kill()


async def relayed(clients, _turn):
    sender, *others = clients
    arrivals = [each.when(bool) for each in others]
    start = time.perf_counter()
    await sender.socket.send(KILOBYTE)
    return await slowest(arrivals) - start


async def timed(table, sender, is_wanted, type, **fields):
    """Then it waits for the table to be quiet, so that each command starts from rest."""
    await sender.connect()
    request = sender.request(type, **fields)
    arrivals = [page.when(is_wanted) for page in table.pages if page is not sender]
    start = time.perf_counter()
    await sender.post(request)
    elapsed = await slowest(arrivals) - start
    await table.settle()
    return elapsed


async def moved(table, turn, far=False):
    mark = f'id="token-{table.token["id"]}"'
    move = table.move(turn, far)
    return await timed(table, table.pages[0], lambda push: mark in push, "token.move", **move)


async def crossed(table, turn):
    return await moved(table, turn, far=True)


async def assaulted(table, _turn):
    gm, player = table.pages[:2]
    elapsed = await timed(table, player, reaches(0), "ruines.assault", **table.assault)
    await timed(table, gm, reaches(0), "journal.undo")
    return elapsed


async def medians(server, usual, tenfold):
    """Of each work: its time, and its server's CPU, in milliseconds."""
    times, cpu = defaultdict(list), defaultdict(list)
    async with floor() as (relay, clients):
        works = {"floor": (relayed, clients, relay)}
        for size, table in (("usual", usual), ("tenfold", tenfold)):
            await table.sit(server.client)
            for work in (moved, crossed, assaulted):
                works[work, size] = work, table, server.process
        for _ in range(WARM_UP + ROUNDS):
            for key, (work, subject, process) in works.items():
                spent = cpu_seconds(process)
                times[key] += [await work(subject, turn + 1) for turn in range(BURST)]
                cpu[key].append((cpu_seconds(process) - spent) / BURST)
    return {
        key: (
            1000 * statistics.median(times[key][WARM_UP * BURST :]),
            1000 * statistics.median(cpu[key][WARM_UP:]),
        )
        for key in works
    }


def measure():
    with hosting(USUAL, TENFOLD, synchronous="NORMAL") as (server, tables):  # As the floor is.
        found = uvloop.run(medians(server, *tables))
    bare, bare_cpu = found["floor"]
    yield Figure("The floor", bare, "ms")
    yield Figure("The floor, CPU", bare_cpu, "ms")
    for words, work, target in (
        ("A move within a zone", moved, 3.5),
        ("A move to another zone", crossed, 3.5),
        ("An assault", assaulted, 10),
    ):
        (usual, cpu), (tenfold, _) = found[work, "usual"], found[work, "tenfold"]
        yield Figure(words, usual, "ms")
        yield Figure(f"{words}, against the floor", usual / bare, "×", target)
        yield Figure(f"{words}, in a tenfold campaign", tenfold / usual, "×", 1.5)
        yield Figure(f"{words}{' and its undo' if work is assaulted else ''}, CPU", cpu, "ms")
