"""Hexagons worked out the slow way, from the list of their middles."""

import math
from collections import deque

from PIL import Image, ImageDraw

HIGH = 2 / math.sqrt(3)
"""From corner to corner, in a hexagon one square across."""


def middles(width, height, flat=False, offset=(0, 0)):
    """Those that are on a scene of that size."""
    count = range(-2, math.ceil(max(width, height) * 1.2) + 2)
    pointed = ((x + 0.5 + y % 2 / 2, HIGH / 2 + y * HIGH * 3 / 4) for y in count for x in count)
    turned = (point[::-1] if flat else point for point in pointed)
    shifted = ((round(x + offset[0], 4), round(y + offset[1], 4)) for x, y in turned)
    return [(x, y) for x, y in shifted if 0 <= x <= width and 0 <= y <= height]


def corners(middle, flat=False, width=1):
    """Clockwise, from the top of a pointed hexagon or the left of a flat one."""
    angles = (math.radians(60 * rank - (180 if flat else 90)) for rank in range(6))
    radius = width * HIGH / 2
    return [(middle[0] + radius * math.cos(a), middle[1] + radius * math.sin(a)) for a in angles]


def steps_from(starts, spots, is_open=lambda here, there: True):
    """A breadth-first search, in which middles one square apart are neighbours."""
    steps, queue = dict.fromkeys(starts, 0), deque(starts)
    while queue:
        here = queue.popleft()
        for there in spots:
            if there not in steps and math.dist(here, there) < 1.01 and is_open(here, there):
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def picture_of_hexagons(size, width, flat=False, offset=(0, 0)):
    """`width` is in pixels, and `offset` in hexagons."""
    image = Image.new("RGB", size, (196, 205, 150))
    pen = ImageDraw.Draw(image)
    for x, y in middles(size[0] / width, size[1] / width, flat, offset):
        pen.polygon(corners((x * width, y * width), flat, width), outline=(60, 50, 30), width=2)
    return image
