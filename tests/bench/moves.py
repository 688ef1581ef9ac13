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
from tests.bench.figure import Figure
from tests.chronicle import served
from tests.crowd import Crowd
from tests.serving import HOST_KEY


def cost(crowd, act):
    """Milliseconds, and the most bytes sent to one seat."""
    gc.collect()  # Or a full collection, due to the setting up, lands on one move at random.
    started = time.process_time()
    act()
    received = crowd.received()
    elapsed = 1000 * (time.process_time() - started)
    return elapsed, max(len("".join(messages).encode()) for messages in received.values())


def figures(client, layout, fight):
    with Crowd(client, layout) as crowd:
        if fight:
            crowd.gm.do("fight.start")
        crowd.sit()
        moves = [cost(crowd, partial(seat.do, **command)) for _, seat, command in crowd.moves()]
        times, sizes = zip(*moves, strict=True)
        title = f"{layout.title()}, {'in' if fight else 'out of'} a fight"
        yield Figure(f"{title}, median", statistics.median(times), "ms")
        yield Figure(f"{title}, the largest push", max(sizes), "B")


def measure():
    with (
        tempfile.TemporaryDirectory() as data,
        served(Settings(data=Path(data), host_key=HOST_KEY, rate_limit=0)) as client,
    ):
        for layout in ("grid", "free", "zones"):
            for fight in (False, True):
                yield from figures(client, layout, fight)
