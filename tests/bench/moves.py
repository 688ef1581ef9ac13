"""What a move costs on a map of 200 tokens and 2,000 wall segments: bytes to each seat, and CPU.

The CPU time is the whole process's, from the
request until the three pages have their push: the rule, the commit, the views and the templates.
"""

import gc
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from app.settings import Settings
from tests.bench.helpers.figure import Figure
from tests.helpers.data.long_journal import served
from tests.helpers.server.driver import HOST_KEY
from tests.helpers.server.large_map import LargeMap


def cost(large_map, act):
    """Milliseconds, and the most bytes sent to one seat."""
    gc.collect()  # Or a full collection, due to the setting up, lands on one move at random.
    started = time.process_time()
    act()
    received = large_map.received()
    elapsed = 1000 * (time.process_time() - started)
    return elapsed, max(len("".join(messages).encode()) for messages in received.values())


def figures(client, layout, fight):
    with LargeMap(client, layout) as large_map:
        if fight:
            large_map.gm.do("fight.start")
        large_map.sit()
        moves = [
            cost(large_map, partial(seat.do, **command)) for _, seat, command in large_map.moves()
        ]
        times, sizes = zip(*moves, strict=True)
        title = f"{layout.title()}, {'in' if fight else 'out of'} a fight"
        yield Figure(f"{title}, median", statistics.median(times), "ms")
        yield Figure(f"{title}, the largest push", max(sizes), "B")


def in_the_dark(client):
    with LargeMap(client, "grid") as large_map:
        step = large_map.darken()
        large_map.sit()
        steps = [
            cost(large_map, partial(large_map.player.do, **step | {"x": x}))
            for x in (11.5, 10.5) * 4
        ]
        times, sizes = zip(*steps, strict=True)
        yield Figure("A step by torchlight, median", statistics.median(times), "ms")
        yield Figure("A step by torchlight, the largest push", max(sizes), "B", 2000)


def measure():
    with (
        tempfile.TemporaryDirectory() as data,
        served(Settings(data=Path(data), host_key=HOST_KEY, rate_limit=0)) as client,
    ):
        for layout in ("grid", "free", "zones"):
            for fight in (False, True):
                yield from figures(client, layout, fight)
        yield from in_the_dark(client)
