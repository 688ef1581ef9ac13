"""Times big imports on a real server, and what they cost another table meanwhile.

Run it on Linux with `uv run python -m tests.bench.pictures`. While a file is sent, read and stored,
a second campaign sends a chat message every 10 ms: its slowest reply bounds how long the event loop
or the database was held.
"""

import base64
import multiprocessing
import re
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
from PIL import Image

from tests.files import cellar, points, saved
from tests.serving import HOST_KEY, Caller, Server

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
    maze = [points((2 + n % 8, 1 + n / 3000), (2.5 + n % 8, 1 + n / 3000)) for n in range(2000)]
    yield "2,000 walls", cellar(line_of_sight=maze)
    yield "that JPEG in a .dd2vtt", cellar(image=base64.b64encode(jpeg).decode())
    yield "half of that JPEG", jpeg[: len(jpeg) // 2]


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
    if (reply := gm.send("/imports", file, kind="map")).is_error:
        print(f"{'refused':>24}: {reply.json()['code']}", flush=True)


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
    print(
        f"{title:>24}: {len(file) / 2**20:4.1f} MB in {time.perf_counter() - started:4.1f} s;"
        f" other table {statistics.median(waits):.1f} ms, worst {max(waits):.0f} ms;"
        f" peak memory {peak_megabytes(server.process.pid)} MB, worker {worker} MB",
        flush=True,
    )


def time_tiles(gm):
    player, scene = gm.invite("Player"), gm.get()["scenes"][-1]["id"]
    gm.do("scene.open", scene=scene)
    gm.do("scene.edit", fog=True)
    gm.do("fog.paint", stroke=[[0, 0.25], [8, 0.25]], radius=0.1)
    for title, size in (("masked", 512), ("again", 512), ("masked and reduced", 128)):
        links = (f"/tiles/{scene}/{column}-0?size={size}" for column in range(9))
        waits = [milliseconds(lambda to: player.fetch(to).raise_for_status(), to) for to in links]
        print(f"{'a tile, ' + title:>28}: {statistics.median(waits):.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        server = Server("--data", data, "--port", "0", TABLEE_HOST_KEY=HOST_KEY)
        try:
            gm, neighbour = (Caller.open_campaign(server.client, sample=False) for _ in range(2))
            print(f"At rest: {peak_megabytes(server.process.pid)} MB")
            for title, file in files():
                time_import(server, gm, neighbour, title, file)
            time_tiles(gm)
        finally:
            server.kill()
