"""Whether a journal of 100,000 entries opens as fast as one of 100, within a factor of 1.5.

Opening is the table page and its socket's first
push. The two campaigns take turns, so that a busy machine slows both.
"""

import gc
import html
import re
import statistics
import tempfile
import time
from pathlib import Path

from app.settings import Settings
from app.web.markdown import markdown
from tests.bench.figure import Figure
from tests.chronicle import chronicle, served
from tests.crowd import ORIGIN
from tests.serving import HOST_KEY

SHORT, LONG, RUNS, FACTOR = 100, 100_000, 21, 1.5


def opening(client, seat, unloaded):
    """Milliseconds of CPU."""
    path = client.get(seat["seat_url"]).headers["location"]
    if unloaded:
        client.app.state.site.rooms._loaded.clear()
    markdown.cache_clear()
    gc.collect()
    start = time.process_time()
    address = html.unescape(re.search(r'hx-ws:connect="([^"]+)"', client.get(path).text)[1])
    with client.websocket_connect(address, headers=ORIGIN) as socket:
        socket.receive_text()
        return 1000 * (time.process_time() - start)


def fruitless_search(client, seat):
    """Milliseconds of CPU for each request that a page makes to read the whole journal."""
    path = client.get(seat["seat_url"]).headers["location"]
    address = f"{path}/journal?before={LONG + 1}&find=dragon"
    while address:
        start = time.process_time()
        earlier = re.search(r'hx-get="([^"]+)"', client.get(address).text)
        yield 1000 * (time.process_time() - start)
        address = earlier and html.unescape(earlier[1])


def measure():
    with tempfile.TemporaryDirectory() as data:
        settings = Settings(data=Path(data), host_key=HOST_KEY, rate_limit=0)
        seats = [chronicle(settings, entries)[1] for entries in (SHORT, LONG)]
        with served(settings) as client:
            for words, unloaded in (("In memory", False), ("Read from the database", True)):
                runs = [[opening(client, seat, unloaded) for seat in seats] for _ in range(RUNS)]
                short, long = map(statistics.median, zip(*runs, strict=True))
                yield Figure(f"{words}, {SHORT} entries", short, "ms")
                yield Figure(f"{words}, {LONG:,} entries", long / short, "×", FACTOR)
            steps = list(fruitless_search(client, seats[1]))
    yield Figure(f"A search that finds nothing, in {len(steps)} requests", sum(steps) / 1000, "s")
