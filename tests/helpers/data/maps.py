"""Seeded maps of any size, as the fields of the commands that make them."""

import math
import random

ZONE_SIDE = 5
TERRAINS = ("meadow", "forest", "water", "road", "marsh", "hill")


def adjoining_zones(count):
    """Zones in columns, with uneven corners that they share."""
    luck, side = random.Random(0), math.ceil(math.sqrt(count))
    corners = {
        (x, y): [round(each * ZONE_SIDE + luck.uniform(-0.5, 0.5), 2) for each in (x, y)]
        for x in range(side + 1)
        for y in range(side + 1)
    }
    for number in range(count):
        x, y = divmod(number, side)
        outline = [corners[x, y], corners[x + 1, y], corners[x + 1, y + 1], corners[x, y + 1]]
        yield {"name": f"Zone {number}", "terrain": luck.choice(TERRAINS), "outline": outline}


def scattered_walls(count, side, length, seed=0):
    luck = random.Random(seed)
    starts = [(*point, luck.uniform(0, math.tau)) for point in random_points(count, side, seed)]
    return [[x, y, x + length * math.cos(way), y + length * math.sin(way)] for x, y, way in starts]


def random_points(count, side, seed=0):
    luck = random.Random(f"scribble {seed}")
    return [[luck.uniform(0, side), luck.uniform(0, side)] for _ in range(count)]
