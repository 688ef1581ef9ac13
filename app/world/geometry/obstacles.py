"""What stops feet and eyes: walls, and doors that are closed."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from app.cached import cached_property
from app.world.caching.memo import while_alive
from app.world.geometry.libraries import Flags, Floats, Integers, Shapes, np, shapely
from app.world.scene import Door, Point, Segment, Walls

STEP_OFF = 0.001
"""Whoever was put down on a wall can leave it, on either side."""
FIRST_BATCH = 32


@dataclass(frozen=True)
class Obstacles:
    walls: Walls | None = None
    doors: tuple[Door, ...] = ()

    def __bool__(self) -> bool:
        return len(self.segments) > 0

    @cached_property
    def segments(self) -> Floats:
        """One row each: x1, y1, x2, y2."""
        closed = as_rows(door.ends for door in self.doors if not door.open)
        return np.concatenate((rows_of(self.walls), closed)) if self.walls else closed

    def stand_between(self, start: Point, end: Point) -> bool:
        if not self:
            return False
        line = shapely.linestrings((_just_off(start, end), end))
        return len(self._index.query(line, "intersects")) > 0

    def reachable(self, start: Point, ends: Sequence[Point]) -> Flags:
        """For each end, whether a straight line leads there without touching anything."""
        clear = np.ones(len(ends), dtype=bool)
        if self and ends:
            lines = np.asarray(shapely.linestrings([(_just_off(start, end), end) for end in ends]))
            around = self._index.query(shapely.box(*shapely.total_bounds(lines)))
            for _, some in nearest_first(self.segments[around], start):
                left, index = np.flatnonzero(clear), shapely.STRtree(self._lines[around[some]])
                clear[left[index.query(lines[left], "intersects")[0]]] = False
        return clear

    @cached_property
    def _lines(self) -> Shapes:
        """Those of the `segments`."""
        closed = _as_lines(self.segments[len(self.walls.segments) if self.walls else 0 :])
        return np.concatenate((lines_of(self.walls), closed)) if self.walls else closed

    @cached_property
    def _index(self) -> shapely.STRtree:
        return shapely.STRtree(self._lines)


def nearest_first(segments: Floats, point: Point) -> Iterator[tuple[float, Integers]]:
    """Their numbers in growing batches, each after its distance. The nearest hide most others."""
    x, y, u, v = (segments - (*point, *point)).T
    across, down = u - x, v - y
    share = (-(x * across + y * down) / (across**2 + down**2).clip(1e-30)).clip(0, 1)
    distances = np.hypot(x + across * share, y + down * share)
    order, start = distances.argsort(), 0
    while start < len(order):
        end = 3 * start + FIRST_BATCH
        yield distances[order[start]], order[start:end]
        start = end


@while_alive
def rows_of(walls: Walls) -> Floats:
    return as_rows(walls.segments.values())


@while_alive
def lines_of(walls: Walls) -> Shapes:
    """Threads share them, so none may be prepared."""
    return _as_lines(rows_of(walls))


def as_rows(segments: Iterable[Segment]) -> Floats:
    return np.fromiter(chain.from_iterable(segments), float).reshape(-1, 4)


def _as_lines(rows: Floats) -> Shapes:
    return np.asarray(shapely.linestrings(rows.reshape(-1, 2, 2)))


def _just_off(start: Point, end: Point) -> Point:
    share = STEP_OFF / max(math.dist(start, end), STEP_OFF)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
