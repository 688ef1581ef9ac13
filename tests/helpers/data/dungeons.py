"""The walls of large maps, 80 squares a side."""

import random
from itertools import product

SIDE, WALLS = 80, 2000


def scattered(length, seed=0):
    """Across and down in turn, anywhere."""
    luck = random.Random(seed)
    corners = [(luck.uniform(0, SIDE), luck.uniform(0, SIDE)) for _ in range(WALLS)]
    return [
        (x, y, x + length * (n % 2), y + length * (1 - n % 2)) for n, (x, y) in enumerate(corners)
    ]


def rooms(seed=0):
    """Of 6 squares a side. Each wall is drawn a square at a time, and has one gap."""
    luck, walls = random.Random(seed), []
    for left, top in product(range(0, SIDE, 6), repeat=2):
        north, west = luck.randrange(1, 5), luck.randrange(1, 5)
        walls += [(left + n, top, left + n + 1, top) for n in range(6) if n != north]
        walls += [(left, top + n, left, top + n + 1) for n in range(6) if n != west]
    rubble = scattered(0.1, seed)
    return [*walls, *rubble][:WALLS]
