"""How long the GM waits for a search in a library of 2,000 cards of their own.

Run it with `uv run python -m tests.bench.library`. A time runs from the keystroke's message on the
page's socket to the push that answers it: the search, the page of cards and its templates.
"""

import gc
import random
import statistics
import tempfile
import time
from pathlib import Path

from fastapi.testclient import TestClient

from app.settings import Settings
from app.web.factory import create_app
from tests.crowd import page_socket, pending
from tests.serving import HOST_KEY, Caller, LoadedDice

CARDS, RUNS = 2000, 15
THINGS = ("Épée", "Œillère", "Cape", "Fiole", "Anneau", "Lanterne", "Grimoire", "Clé")
ORIGINS = ("d’écume", "de brume", "du reflux", "des abysses", "de corail", "d’étain")
LIBRARY = {"tab": "prepare", "section": "cards"}
LOOKS = {
    "One letter": {"search": "e"},
    "Two words": {"search": "epee corail"},
    "No match": {"search": "zzz"},
    "Page 50": {"leaf": 50},
}


def fill(gm):
    luck = random.Random(0)
    for number in range(CARDS):
        name = f"{luck.choice(THINGS)} {luck.choice(ORIGINS)} {number}"
        text = " ".join(luck.choices(ORIGINS, k=20))
        gm.do("design.save", design={"name": name, "description": text, "kind": "weapon"})


def timed(socket, **focus):
    """Milliseconds on the clock and of CPU, and the size of the push."""
    gc.collect()
    clock, cpu = time.perf_counter(), time.process_time()
    socket.send_json(LIBRARY | focus)
    push = socket.receive_text()
    return 1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - cpu), len(push)


def report(words, runs):
    clock, cpu, size = map(statistics.median, zip(*runs, strict=True))
    print(f"{words:<28}{clock:>6.0f} ms{cpu:>6.0f} ms of CPU{size / 1000:>6.0f} KB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        app = create_app(Settings(data=Path(data), host_key=HOST_KEY), LoadedDice())
        with TestClient(app, follow_redirects=False) as client:
            gm = Caller.open_campaign(client, sample=False, game="aqua-somnia")
            fill(gm)
            with page_socket(gm, **LIBRARY) as socket:
                pending(socket)
                report("The first search", [timed(socket, search="epee")])
                for words, focus in LOOKS.items():
                    runs = []
                    for _ in range(RUNS):
                        timed(socket)
                        runs.append(timed(socket, **focus))
                    report(words, runs)
