"""Walls with no trace of how they were drawn, so that a secret door is not told by its ends."""

import math
from collections import defaultdict
from collections.abc import Iterable

from app.world.scene import Point, Segment

ALIGNED = 0.002
"""In radians. Two segments whose directions are this close are on one line."""


def joined(segments: Iterable[Segment]) -> list[Segment]:
    """Those that run on from one another become one. All point the same way, and are sorted."""
    pieces = sorted({_in_order(segment) for segment in segments})
    starting: dict[tuple[Point, int], list[Point]] = defaultdict(list)
    for start, end in pieces:
        starting[start, _direction(start, end)].append(end)
    walls: list[Segment] = []
    for start, end in pieces:
        direction = _direction(start, end)
        if end not in starting[start, direction]:
            continue  # It has been joined to an earlier one.
        starting[start, direction].remove(end)
        while onward := [ends for turn in (0, -1, 1) if (ends := starting[end, direction + turn])]:
            end = onward[0].pop()
        walls.append((*start, *end))
    return walls


def _in_order(segment: Segment) -> tuple[Point, Point]:
    x, y, u, v = (round(float(length), 6) + 0.0 for length in segment)  # Never -0.0.
    return min((x, y), (u, v)), max((x, y), (u, v))


def _direction(start: Point, end: Point) -> int:
    return round(math.atan2(end[1] - start[1], end[0] - start[0]) / ALIGNED)
