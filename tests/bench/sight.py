"""Times line of sight among 2,000 walls, with 200 tokens on a picture of 32 megapixels.

Run it with `uv run python -m tests.bench.sight`. A hero is put down at random, in the fog.
"""

import random
import statistics
import time

from app.world.geometry.sight import look_around
from tests.support import Table

RUNS, SIDE = 25, 80
luck = random.Random(0)


def spot():
    return luck.randrange(SIDE) + 0.5, luck.randrange(SIDE) + 0.5


def scene(wall_length):
    table = Table()
    corners = [(luck.uniform(0, SIDE), luck.uniform(0, SIDE)) for _ in range(2000)]
    walls = [
        (x, y, x + wall_length * (n % 2), y + wall_length * (1 - n % 2))
        for n, (x, y) in enumerate(corners)
    ]
    table.do("character.create", name="Aude")
    fields = {"layout": "grid", "width": SIDE, "picture": f"map-{'0' * 32}-5656x5656"}
    table.do("scene.create", name="Maze", walls=walls, sight=True, show=True, **fields)
    for number in range(199):
        table.do("character.create", name=f"Rat {number}", side="adversary")
        x, y = spot()
        table.do("token.place", character=max(table.campaign.characters), x=x, y=y)
    return table, table.join("Inès", table.id("Aude"))


def milliseconds(work, *given, **named):
    start = time.process_time()
    work(*given, **named)
    return 1000 * (time.process_time() - start)


def look(campaign, eye):
    campaign.mist_of(campaign.scene).seen(look_around(eye, campaign.geometry.obstacles, 2 * SIDE))


if __name__ == "__main__":
    for name, wall_length in (
        ("a maze", 2),
        ("long walls", 40),
        ("open ground with pebbles", 0.05),
    ):
        table, player = scene(wall_length)
        times = {"line of sight": [], "the whole move": [], "a player's view of it": []}
        for _ in range(RUNS):
            (x, y), token = spot(), table.campaign.placed[table.id("Aude")].id
            times["line of sight"].append(milliseconds(look, table.campaign, (x, y)))
            times["the whole move"].append(
                milliseconds(table.do, "token.move", token=token, x=x, y=y)
            )
            times["a player's view of it"].append(milliseconds(table.view, player))
        print(f"{name}: median and worst of {RUNS} runs, in CPU time")
        for work, each in times.items():
            print(f"{work:>24}: {statistics.median(each):5.1f} ms {max(each):5.1f} ms")
