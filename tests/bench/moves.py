"""What a move costs on a map of 200 tokens and 2,000 wall segments: bytes to each seat, and CPU.

Run it with `uv run python -m tests.bench.moves`. The CPU time is the whole process's, from the
request until the three pages have their push: the rule, the commit, the views and the templates.
"""

import gc
import tempfile
import time
from functools import partial
from pathlib import Path

from fastapi.testclient import TestClient

from app.settings import Settings
from app.web.factory import create_app
from tests.crowd import Crowd
from tests.serving import HOST_KEY, LoadedDice


def report(client, layout, fight):
    with Crowd(client, layout) as crowd:
        if fight:
            crowd.gm.do("fight.start")
        crowd.sit()
        title = f"{layout}, {'in' if fight else 'out of'} a fight"
        print(f"\n{title:<48}{''.join(f'{name:>10}' for name in crowd.seats)}{'CPU':>10}")
        for words, seat, command in crowd.moves():
            measure(crowd, words, partial(seat.do, **command))
        for words, x in (("a drag begins", 20.5), ("the drag goes on", 21.5)):
            drag = {"scene": crowd.scene, "points": [[x, 9.5]], "tokens": [crowd.tokens[50]]}
            measure(crowd, words, partial(crowd.sockets["GM"].send_json, ["hold", drag]))


def measure(crowd, words, act):
    gc.collect()  # Or a full collection, due to the setting up, lands on one move at random.
    started = time.process_time()
    act()
    received = crowd.received()
    elapsed = 1000 * (time.process_time() - started)
    sizes = (len("".join(messages).encode()) for messages in received.values())
    print(f"{words:<48}{''.join(f'{size:>8} B' for size in sizes)}{elapsed:>7.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        app = create_app(Settings(data=Path(data), host_key=HOST_KEY), LoadedDice())
        with TestClient(app, follow_redirects=False) as client:
            for layout in ("grid", "free", "zones"):
                for fight in (False, True):
                    report(client, layout, fight)
