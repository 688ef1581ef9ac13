"""What stops feet and eyes: walls, and doors that are closed."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from app.world.geometry.libraries import Flags, Floats, np, shapely
from app.world.memo import by_identity
from app.world.scene import Door, Point, Segment, Walls

STEP_OFF = 0.001
"""Whoever was put down on a wall can leave it, on either side."""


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
        return bool(self) and not self.reachable(start, [end])[0]

    def reachable(self, start: Point, ends: Sequence[Point]) -> Flags:
        """For each end, whether a straight line leads there without touching anything."""
        clear = np.ones(len(ends), dtype=bool)
        if self and ends:
            lines = shapely.linestrings([(_just_off(start, end), end) for end in ends])
            clear[self._index.query(lines, "intersects")[0]] = False
        return clear

    @cached_property
    def _index(self) -> shapely.STRtree:
        return shapely.STRtree(np.asarray(shapely.linestrings(self.segments.reshape(-1, 2, 2))))


@by_identity(64)
def rows_of(walls: Walls) -> Floats:
    return as_rows(walls.segments.values())


def as_rows(segments: Iterable[Segment]) -> Floats:
    return np.array(list(segments), dtype=float).reshape(-1, 4)


def _just_off(start: Point, end: Point) -> Point:
    share = STEP_OFF / max(math.dist(start, end), STEP_OFF)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
