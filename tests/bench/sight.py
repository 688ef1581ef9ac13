"""Times line of sight among 2,000 walls, with 200 tokens on a picture of 32 megapixels.

A hero is put down at random, in the fog.
"""

import random
import statistics
import time

from app.world.geometry.sight import look_around
from tests.bench.helpers.figure import Figure
from tests.helpers.memory.table import Table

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
    campaign.fog_mask_of(campaign.scene).seen(
        look_around(eye, campaign.geometry.obstacles, 2 * SIDE)
    )


def measure():
    for name, wall_length in (("Pebbles", 0.05), ("A maze", 2), ("Long walls", 40)):
        table, player = scene(wall_length)
        sights, views = [], []
        for _ in range(RUNS):
            (x, y), token = spot(), table.campaign.placed[table.id("Aude")].id
            sights.append(milliseconds(look, table.campaign, (x, y)))
            table.do("token.move", token=token, x=x, y=y)
            views.append(milliseconds(table.view, player))
        yield Figure(f"{name}, line of sight", statistics.median(sights), "ms", 50)
        yield Figure(f"{name}, a player's view of the move", statistics.median(views), "ms")
