"""How soon a server refuses, answers and stops, while PostgreSQL is frozen or locked."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.bench.helpers.figure import Figure
from tests.bench.holds.probe import Probe
from tests.helpers.server.crashes import create_scene
from tests.helpers.server.driver import HOST_KEY, Caller, frozen
from tests.helpers.server.forked import ForkedServer
from tests.helpers.services.postgres import locked, running

TABLES, COMMANDS = 30, 3


def refused_after(gm, name):
    start = time.perf_counter()
    assert create_scene(gm, name).json()["code"] == "database-away"
    return time.perf_counter() - start


def during(words, outage, server):
    tables = [Caller.open_campaign(server.client, sample=False) for _ in range(TABLES)] * COMMANDS
    health = Probe(server.client.base_url.port, 0.01, "GET", "/healthz")
    with outage(), ThreadPoolExecutor(len(tables)) as threads:
        waits = threads.map(refused_after, tables, map(str, range(len(tables))))
        yield Figure(f"{words}: the slowest 503 of {len(tables)}", max(waits), "s", 15)
        yield Figure(f"{words}: the slowest /healthz", health.stop(), "ms", 100)
        threads.submit(create_scene, tables[0], "Stuck")
        time.sleep(0.5)
        start = time.perf_counter()
        server.process.terminate()
        server.process.join()
        yield Figure(f"{words}: from SIGTERM to the end", time.perf_counter() - start, "s", 15)


def measure():
    with running() as postgres, tempfile.TemporaryDirectory() as data:
        address = postgres.new_database()
        options = "--data", data, "--database", address, "--rate-limit", "0", "--port", "0"
        for words, outage in (
            ("Frozen", partial(frozen, postgres.pid)),
            ("The journal locked", partial(locked, address, "entries")),
        ):
            server = ForkedServer(*options, TABLEE_HOST_KEY=HOST_KEY)
            try:
                yield from during(words, outage, server)
            finally:
                server.kill()
