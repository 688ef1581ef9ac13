"""Exports years of play from one real server, imports it into another, and weighs both.

Memory is the server's peak plus its worker's, as if they came together. It is read from Linux.
"""

import re
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO

import psutil
from PIL import Image

from app.settings import Settings
from app.world.limits import MEGABYTE
from tests.bench.helpers.figure import Figure
from tests.helpers.data.long_journal import campaign_with_journal, served
from tests.helpers.data.pictures import saved
from tests.helpers.server.driver import HOST_KEY, Caller, Server
from tests.helpers.server.host import imported

ENTRIES, PICTURE_MEGABYTES, MEMORY_MEGABYTES = 100_000, 200, 300
MAP = (5600, 5600)
"""About the largest that is kept whole: an archive is read and written one picture at a time."""


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        here, there, archive = (Path(folder, name) for name in ("here", "there", "campaign.zip"))
        seat = years_of_play(Settings(data=here, host_key=HOST_KEY, rate_limit=0))
        with started(here) as server:
            gm = Caller(server.client, seat)
            yield from weighed("Export", server, partial(download, gm, archive))
        yield Figure("The archive", archive.stat().st_size / MEGABYTE, "MB")
        with started(there) as server, archive.open("rb") as file:
            yield from weighed("Import", server, partial(upload, server, file))


def years_of_play(settings: Settings) -> dict[str, str]:
    """The GM's seat. The maps go by the usual way, so each is as the server would keep it."""
    seat, _ = campaign_with_journal(settings, ENTRIES)
    with served(settings) as client:
        gm, summaries = Caller(client, seat), client.app.state.site.admin.summaries
        while client.portal.call(summaries)[0].head.picture_bytes < PICTURE_MEGABYTES * MEGABYTE:
            grain = Image.merge("RGB", [Image.effect_noise(MAP, 80) for _ in "RGB"])
            gm.upload(saved(grain, "JPEG", quality=90), "map")
    return seat


@contextmanager
def started(data: Path) -> Iterator[Server]:
    server = Server("--data", data, "--port", "0", "--no-backups", TABLEE_HOST_KEY=HOST_KEY)
    server.client.timeout = 600
    try:
        yield server
    finally:
        server.kill()


def download(gm: Caller, archive: Path) -> None:
    export = gm.client.stream("GET", f"{gm.path}/export", headers=gm.headers)
    with export as reply, archive.open("wb") as file:
        file.writelines(reply.raise_for_status().iter_bytes())


def upload(server: Server, file: IO[bytes]) -> None:
    assert imported(server.client, file).get()["seq"] == ENTRIES


def weighed(title: str, server: Server, job: Callable[[], None]) -> Iterator[Figure]:
    process, peaks = psutil.Process(server.process.pid), {}
    with ThreadPoolExecutor(1) as pool:
        began, running = time.perf_counter(), pool.submit(job)
        while wait([running], timeout=0.02).not_done:
            peaks |= peak_megabytes(process, *process.children(recursive=True))
        running.result()
    seconds, peaks = time.perf_counter() - began, peaks | peak_megabytes(process)
    what = f"{title} of {ENTRIES:,} entries and {PICTURE_MEGABYTES} MB of pictures"
    yield Figure(what, seconds, "s")
    yield Figure(f"{what}: peak memory", sum(peaks.values()), "MB", MEMORY_MEGABYTES)


def peak_megabytes(*processes: psutil.Process) -> dict[int, float]:
    """Of those that are still running."""
    peaks = {}
    for process in processes:
        with suppress(OSError):
            status = Path(f"/proc/{process.pid}/status").read_text()
            if found := re.search(r"VmHWM:\s*(\d+)", status):
                peaks[process.pid] = int(found[1]) / 1024
    return peaks
