"""From starting the process to its first answer, and its memory with nothing to do."""

import statistics
import tempfile
import time

from tests.bench.helpers.figure import Figure, megabytes
from tests.helpers.server.driver import HOST_KEY, Caller, Server

RUNS = 5


def launch(data, then=lambda client: None):
    start = time.perf_counter()
    server = Server("--data", data, "--port", "0", TABLEE_HOST_KEY=HOST_KEY)
    try:
        server.client.get("/").raise_for_status()
        seconds = time.perf_counter() - start
        then(server.client)
        time.sleep(1)
        return seconds, megabytes(server.process)
    finally:
        server.kill()


def open_a_table(client):
    link = Caller.open_campaign(client).reply["seat_url"]
    client.get(link, follow_redirects=True).raise_for_status()


def measure():
    runs = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as data:
            runs.append((*launch(data), *launch(data, open_a_table)))
    first, idle, again, played = map(statistics.median, zip(*runs, strict=True))
    yield Figure("To the home page, on an empty folder", first, "s", 2)
    yield Figure("To the home page, on a later start", again, "s", 2)
    yield Figure("Idle", idle, "MB", 100)
    yield Figure("Once a table with a map has been opened", played, "MB")
