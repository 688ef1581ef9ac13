"""How long the GM waits for a search in a library of 2,000 cards of their own.

A time runs from the keystroke's message on the
page's socket to the push that answers it: the search, the page of cards and its templates.
"""

import gc
import random
import statistics
import tempfile
import time
from pathlib import Path

from app.settings import Settings
from tests.bench.helpers.figure import Figure
from tests.helpers.data.long_journal import served
from tests.helpers.server.driver import HOST_KEY, Caller
from tests.helpers.server.large_map import page_socket, pending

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
    """Milliseconds of CPU."""
    gc.collect()
    start = time.process_time()
    socket.send_json(LIBRARY | focus)
    socket.receive_text()
    return 1000 * (time.process_time() - start)


def measure():
    with (
        tempfile.TemporaryDirectory() as data,
        served(Settings(data=Path(data), host_key=HOST_KEY, rate_limit=0)) as client,
    ):
        gm = Caller.open_campaign(client, sample=False, game="aqua-somnia")
        fill(gm)
        with page_socket(gm, **LIBRARY) as socket:
            pending(socket)
            yield Figure("The first search", timed(socket, search="epee"), "ms", 100)
            for words, focus in LOOKS.items():
                runs = []
                for _ in range(RUNS):
                    timed(socket)
                    runs.append(timed(socket, **focus))
                yield Figure(words, statistics.median(runs), "ms", 100)
