"""Whether a journal of 100,000 entries opens as fast as one of 100, within a factor of 1.5.

Opening is the table page and its socket's first
push. The two campaigns take turns, so that a busy machine slows both.
Then how long a search takes to find nothing in 100,000 entries of a fight, on each database.
"""

import gc
import html
import re
import statistics
import tempfile
import time
from contextlib import closing
from itertools import count, islice
from pathlib import Path
from urllib.parse import urlencode

from app.formats.archives.campaign import CampaignDump
from app.settings import Settings
from app.store.connections.database import Database, database_url
from app.store.dumps import fill
from app.store.rows import campaigns, credentials
from app.store.upgrade import upgrade
from app.web.rendering.markdown import markdown
from tests.bench.helpers.figure import Figure
from tests.helpers.data.long_journal import campaign_with_journal, served
from tests.helpers.memory.bot import RuinesBot
from tests.helpers.server.driver import HOST_KEY
from tests.helpers.server.large_map import ORIGIN
from tests.helpers.services.postgres import running

SHORT, LONG, RUNS, FACTOR = 100, 100_000, 21, 1.5
SEARCH_MS = 1000
SEARCHES = (
    ("en", {"find": "dragon"}),
    ("fr", {"find": "l’épée de Milava"}),
    ("fr", {"find": "4d20+17"}),
    ("en", {"find": "Gorvak 4242"}),
    ("fr", {"only": "talk"}),
    ("en", {"only": "private"}),
)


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


def fought():
    """A table that has played 400 commands, with its journal repeated to the full length.

    Its changes, which no search reads, would take minutes to write.
    """
    bot = RuinesBot(seed=1)
    for _ in range(400):
        bot.play()
        if not bot.table.questions:
            bot.revive()
    played = [entry.but(changes=()) for entry in bot.table.journal]
    journal = (
        entry.but(seq=entry.seq + shift, action=entry.action + shift)
        for shift in count(0, len(played))
        for entry in played
    )
    return bot.table.campaign.but(seq=LONG), list(islice(journal, LONG)), bot.players[0]


def fruitless_search(client, path, tongue, **search):
    """Milliseconds, for all the requests that a page makes to go through the whole journal."""
    address = f"{path}/journal?{urlencode({'before': LONG + 1, **search})}"
    start = time.perf_counter()
    while address:
        markup = client.get(address, headers={"Accept-Language": tongue}).raise_for_status().text
        assert 'id="action-' not in markup, search
        earlier = re.search(r'hx-get="([^"]+)"', markup)
        address = earlier and html.unescape(earlier[1])
    return 1000 * (time.perf_counter() - start)


def searches(store, settings, campaign, journal, player):
    upgrade(database_url(settings))
    with closing(Database(database_url(settings))) as database:
        with database.writing() as writer:
            campaigns.create(writer, campaign.id)
            token = credentials.issue(writer, credentials.Credential(campaign.id, player))
        fill(database, CampaignDump(campaign, journal, {}, ()))
    with served(settings) as client:
        path = client.get(f"/seat/{token}").headers["location"]
        for tongue, search in SEARCHES:
            start = time.process_time()
            runs = [fruitless_search(client, path, tongue, **search) for _ in range(3)]
            what = f"Finding nothing on {store}, in {tongue}: {', '.join(search.values())}"
            yield Figure(what, statistics.median(runs), "ms", SEARCH_MS)
            yield Figure("    the server's CPU", 1000 * (time.process_time() - start) / 3, "ms")


def measure():
    with tempfile.TemporaryDirectory() as data:
        settings = Settings(data=Path(data), host_key=HOST_KEY, rate_limit=0)
        seats = [campaign_with_journal(settings, entries)[1] for entries in (SHORT, LONG)]
        with served(settings) as client:
            for words, unloaded in (("In memory", False), ("Read from the database", True)):
                runs = [[opening(client, seat, unloaded) for seat in seats] for _ in range(RUNS)]
                short, long = map(statistics.median, zip(*runs, strict=True))
                yield Figure(f"{words}, {SHORT} entries", short, "ms")
                yield Figure(f"{words}, {LONG:,} entries", long / short, "×", FACTOR)
    table = fought()
    with running() as postgres:
        for store, address in (("SQLite", ""), ("PostgreSQL", postgres.new_database())):
            with tempfile.TemporaryDirectory() as data:
                settings = Settings(data=Path(data), database=address, rate_limit=0, backups=False)
                yield from searches(store, settings, *table)
