"""Kills a server under load, again and again, and compares what it promised with what it kept.

A promise is a reply or a push. A kill leaves the system's cache alone, so a power cut is a kill
after which each file goes back to its last sync.
"""

import json
import multiprocessing
import os
import random
import re
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import chain, count
from pathlib import Path
from threading import Semaphore
from unittest.mock import patch

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from app.settings import Settings
from app.store.connections.database import Database, database_url
from app.store.rows import campaigns, entries
from app.world.campaign import Campaign
from app.world.journal.change import apply
from tests.bench.helpers.figure import Figure
from tests.bench.helpers.wire import PATIENCE
from tests.helpers.server.crashes import create_scene
from tests.helpers.server.driver import HOST_KEY, Caller
from tests.helpers.server.forked import FORKS, ForkedServer

KILLS, CUTS, CUTS_AT_NORMAL = 1000, 200, 25
LIVES = 25
"""Of one data folder, so that its journals stay quick to replay."""
TABLES, WRITERS = 3, 2
REPLIES, MANY_REPLIES = 15, 300
"""The most that a server gives before it is killed: usually, and once, to reach a checkpoint."""
NAME = re.compile(r"Scene-\d+")


class Table:
    """Its GM builds scenes from several connections at once, and listens to the journal."""

    def __init__(self, client):
        self.gm = Caller.open_campaign(client, sample=False)
        self.replied, self.pushed, self.lost = set(), set(), set()
        self.journal = {}
        """The scene that each entry built, by `seq`."""
        self.retries = [[] for _ in range(WRITERS)]
        self._fresh = [map("Scene-{}".format, count(n, WRITERS)) for n in range(WRITERS)]

    def write(self, writer, replies):
        """First, again, its last command that was answered and the one that was not."""
        again = self.retries[writer]
        with suppress(httpx.TransportError):
            for name in chain(again.copy(), self._fresh[writer]):
                if name not in again:
                    again[:] = *again[-1:], name
                self.replied.add(
                    (create_scene(self.gm, name).raise_for_status().json()["seq"], name)
                )
                replies.release()

    def listen(self):
        url, after = self.gm.client.base_url, max(self.journal, default=1)
        address = f"ws://{url.netloc.decode()}{self.gm.path}/events?after={after}"
        with (
            suppress(OSError, EOFError, WebSocketException),
            connect(address, additional_headers=self.gm.headers, proxy=None) as socket,
        ):
            for entry in map(json.loads, socket):
                self.pushed.add((entry["seq"], NAME.search(entry["text"])[0]))

    def compare(self, reader):
        """Before any retry, which could make up for a loss."""
        self.journal |= _built(self._entries(reader, max(self.journal, default=1) + 1))
        self.lost |= (self.replied | self.pushed) - self.journal.items()

    def audit(self, reader):
        stored, journal = campaigns.load(reader, self.gm.reply["id"]), self._entries(reader, 1)
        built, promised = _built(journal[1:]), self.replied | self.pushed
        replayed = apply(Campaign(stored.id), chain(*(entry.changes for entry in journal)))
        return Counter(
            replied=len(self.replied),
            pushed=len(self.pushed),
            lost=len(self.lost | (promised - built.items())),
            doubled=len(built) - len(set(built.values())),
            unsound=(
                [entry.seq for entry in journal] != list(range(1, stored.seq + 1))
                or replace(replayed, seq=stored.seq) != stored
            ),
        )

    def _entries(self, reader, first):
        return entries.between(reader, self.gm.reply["id"], first, 2**30)


def _built(journal):
    return {entry.seq: entry.lines[0].text.params["name"] for entry in journal}


def load_then_kill(server, tables, wanted, luck):
    replies = Semaphore(0)
    with ThreadPoolExecutor(TABLES * (WRITERS + 1)) as threads:
        try:
            jobs = []
            for table in tables:
                table.gm.client = server.client
                jobs.append(threads.submit(table.listen))
                jobs += (threads.submit(table.write, each, replies) for each in range(WRITERS))
            is_alive = all(replies.acquire(timeout=PATIENCE) for _ in range(wanted))
            time.sleep(luck.uniform(0, 0.02))
        finally:
            output = server.kill()
    server.client.close()
    for job in jobs:
        job.result()
    assert is_alive and "Traceback" not in output, output


def cut_the_power(file):
    for path in (file, f"{file}-wal", f"{file}-shm"):
        Path(path).unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            shutil.copy(f"{path}.synced", path)


def soak(is_cut, options, seed):
    """The counts of one data folder."""
    FORKS.set_forkserver_preload(["tests.bench.helpers.preloaded"])
    luck = random.Random(seed)
    with tempfile.TemporaryDirectory() as data:
        url = database_url(Settings(data=Path(data)))
        start = partial(
            ForkedServer,
            *("--data", data, "--port", "0", "--rate-limit", "0"),
            TABLEE_HOST_KEY=HOST_KEY,
            TABLEE_BACKUPS="false",
        )
        server = start()
        try:
            tables = [Table(server.client) for _ in range(TABLES)]
            server.kill()
            server = start(*options)
            for life in range(LIVES):
                most = MANY_REPLIES if life == LIVES // 2 else REPLIES
                load_then_kill(server, tables, luck.randint(0, most), luck)
                if is_cut:
                    cut_the_power(url.database)
                server = start(*options)
                with closing(Database(url)) as database, database.snapshot() as reader:
                    for table in tables:
                        table.compare(reader)
            with closing(Database(url)) as database, database.snapshot() as reader:
                checked = reader.exec_driver_sql("PRAGMA integrity_check").all()
                counts = Counter(unsound=checked != [("ok",)])
                return sum((table.audit(reader) for table in tables), counts)
        finally:
            server.kill()


def figures(what, times, is_cut=False, options=()):
    """In new processes, which heed `LD_PRELOAD`."""
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as lanes:
        counts = sum(lanes.map(partial(soak, is_cut, options), range(times // LIVES)), Counter())
    yield Figure(f"{times:,} {what}: commands answered", counts["replied"], "")
    yield Figure("    pushed", counts["pushed"], "")
    yield Figure("    answered or pushed, then lost", counts["lost"], "", None if options else 0)
    yield Figure("    applied twice", counts["doubled"], "", 0)
    yield Figure(
        "    damaged files, journals with holes or unlike the state", counts["unsound"], "", 0
    )


def measure():
    yield from figures("kills", KILLS)
    with tempfile.TemporaryDirectory() as folder:
        source = Path(__file__).parent / "helpers" / "synced_copies.c"
        library = f"{folder}/synced_copies.so"
        subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
        with patch.dict(os.environ, LD_PRELOAD=library):
            yield from figures("power cuts", CUTS, is_cut=True)
            normal = "--synchronous", "NORMAL"
            yield from figures("power cuts at NORMAL", CUTS_AT_NORMAL, is_cut=True, options=normal)
