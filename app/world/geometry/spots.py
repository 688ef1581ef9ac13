"""Who stands near a point, and where there is room for one more token."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import product, repeat
from typing import Generic, TypeVar

from app.world.geometry.libraries import Floats, np, shapely
from app.world.scene import Point

T = TypeVar("T")
SPACING = 2.1
"""Tokens this far apart show their names and what ties them."""


class Squares(Generic[T]):
    """Things sorted by the square that their point is in, to find those near another point."""

    def __init__(self, things: Iterable[tuple[Point, T]], side: float) -> None:
        self._side = side
        self._things: dict[tuple[float, float], list[tuple[int, T]]] = {}
        for rank, ((x, y), thing) in enumerate(things):
            self._things.setdefault((x // side, y // side), []).append((rank, thing))

    def about(self, point: Point) -> list[T]:
        """All that are within one side of it and some that are further, in the order given."""
        columns, rows = ((at - 1, at, at + 1) for at in (each // self._side for each in point))
        found = (each for key in product(columns, rows) for each in self._things.get(key, ()))
        return [thing for _, thing in sorted(found)]


def spots_in(whole: shapely.Polygon) -> Floats:
    """Where a token could stand, one row each. The first is the middle."""
    inner = whole.buffer(-0.8)
    area = whole if inner.is_empty else inner
    left, top, right, bottom = area.bounds
    grid = np.array(list(product(_spread(left, right), _spread(top, bottom))))
    middle = shapely.get_coordinates(area.representative_point())
    return np.concatenate((middle, grid[shapely.contains_xy(area, grid)]))


def best_first(spots: Floats, taken: Iterable[Point]) -> Iterator[Point]:
    """Those with the most room, and of those the nearest to the middle."""
    points, others = spots.tolist(), list(taken)
    rooms = [SPACING] * len(points)
    if others:
        east, south = (spots[:, np.newaxis] - others).T
        for rank, nearest in enumerate((east * east + south * south).argmin(0).tolist()):
            rooms[rank] = min(SPACING, math.dist(points[rank], others[nearest]))
    # A little below the middle, to stay clear of the zone's name.
    offsets = list(map(math.dist, points, repeat((points[0][0], points[0][1] + 0.5))))
    for x, y in spots[np.lexsort((np.array(offsets), -np.array(rooms)))].tolist():
        yield round(x, 2), round(y, 2)


def _spread(low: float, high: float, steps: int = 14) -> list[float]:
    return [low + (high - low) * (step + 0.5) / steps for step in range(steps)]
