"""Times big imports on a real server, and what they cost another table meanwhile.

While a file is sent, read and stored,
a second campaign sends a chat message every 10 ms: its slowest reply bounds how long the event loop
or the database was held.
"""

import base64
import multiprocessing
import re
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
from PIL import Image

from tests.bench.helpers.figure import Figure
from tests.helpers.data.pictures import saved, universal_vtt
from tests.helpers.server.driver import HOST_KEY, Caller, Server

HUGE = (9046, 12050)


def painting(size, grain):
    """Blotches `grain` pixels wide: the finer they are, the bigger the file."""
    small = (size[0] // grain, size[1] // grain)
    bands = [Image.effect_noise(small, 40) for _ in "RGB"]
    return Image.merge("RGB", bands).resize(size, Image.Resampling.BILINEAR)


def files():
    jpeg = saved(painting(HUGE, 4), "JPEG", quality=88)
    yield "2048 × 2048 PNG", saved(painting((2048, 2048), 4))
    yield "9046 × 12050 JPEG", jpeg
    yield "9046 × 12050 PNG", saved(painting(HUGE, 160))
    yield "That JPEG in a .dd2vtt", universal_vtt(image=base64.b64encode(jpeg).decode())


def peak_megabytes(pid):
    with suppress(OSError, TypeError):
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) // 1024
    return 0


def workers_of(pid):
    with suppress(OSError):
        tasks = Path(f"/proc/{pid}/task").iterdir()
        return [child for task in tasks for child in (task / "children").read_text().split()]
    return []


def milliseconds(action, *arguments, **fields):
    started = time.perf_counter()
    action(*arguments, **fields)
    return 1000 * (time.perf_counter() - started)


def send(url, seat, file):
    gm = Caller(httpx.Client(base_url=url, timeout=300), seat)
    gm.send("/imports", file, kind="map").raise_for_status()


def time_import(server, gm, neighbour, title, file):
    # From another process, so that sending holds up none of our own timings.
    arguments = server.client.base_url, gm.reply, file
    sender = multiprocessing.get_context("fork").Process(target=send, args=arguments)
    started, waits, worker = time.perf_counter(), [], 0
    sender.start()
    while sender.is_alive():
        waits.append(milliseconds(neighbour.do, "chat.say", text="Still here?"))
        worker = max([worker, *map(peak_megabytes, workers_of(server.process.pid))])
        time.sleep(0.01)
    assert sender.exitcode == 0
    yield Figure(f"{title}, {len(file) / 2**20:.0f} MB", time.perf_counter() - started, "s")
    yield Figure(f"{title}, the worker's memory", worker, "MB")
    yield Figure(f"{title}, the other table's slowest reply", max(waits), "ms")


def measure():
    with tempfile.TemporaryDirectory() as data:
        server = Server(
            "--data", data, "--port", "0", "--rate-limit", "0", TABLEE_HOST_KEY=HOST_KEY
        )
        try:
            gm, neighbour = (Caller.open_campaign(server.client, sample=False) for _ in range(2))
            for title, file in files():
                yield from time_import(server, gm, neighbour, title, file)
            yield Figure("The server's peak", peak_megabytes(server.process.pid), "MB")
        finally:
            server.kill()
