"""The longest garbage collection, in CPU time, under the server's own settings."""

import gc
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from app.hosting.garbage_collection import tune_collector
from app.settings import Settings
from tests.bench.helpers.figure import Figure
from tests.bench.holds.stage import LONGEST_HOLD
from tests.bench.spreadsheets import bestiary
from tests.helpers.data.long_journal import served
from tests.helpers.server.driver import HOST_KEY, Caller
from tests.helpers.server.forked import FORKS

TABLES, CREATURES = 300, 20_000


def many_tables(client):
    """Returns their rooms, which stay loaded while they are held."""
    rooms = set()
    for _ in range(TABLES):
        gm = Caller.open_campaign(client)
        gm.get("/offers", character=gm.heroes()[0]["id"])
        rooms.update(client.app.state.site.rooms.in_memory())
    return rooms


def big_library(client):
    gm = Caller.open_campaign(client)
    gm.send("/imports", bestiary(CREATURES), kind="bestiary").raise_for_status()
    gm.get()


def timed(load):
    """Milliseconds: the longest collection during the load, then a full one."""
    marks = []
    with (
        tempfile.TemporaryDirectory() as data,
        served(Settings(data=Path(data), host_key=HOST_KEY, rate_limit=0, backups=False)) as client,
    ):
        tune_collector()
        gc.callbacks.append(lambda *_: marks.append(1000 * time.thread_time()))
        _held = load(client)
        longest = max(stop - start for start, stop in zip(marks[::2], marks[1::2], strict=False))
        gc.collect()
        return longest, marks[-1] - marks[-2]


def measure():
    for what, load in (f"{TABLES} tables", many_tables), (f"{CREATURES:,} creatures", big_library):
        with ProcessPoolExecutor(1, FORKS) as process:
            longest, full = process.submit(timed, load).result()
        yield Figure(f"The longest collection while loading {what}", longest, "ms", LONGEST_HOLD)
        yield Figure("    a full one, which the server puts off", full, "ms")
