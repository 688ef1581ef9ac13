"""What stops feet and blows: walls, windows, and doors that are closed."""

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
OVERLAP = 0.05
"""A loose end of an obstacle reaches this much further, which shuts the cracks of a drawn map."""
TOUCHING = 1e-5
MOST_PAIRS = 1_000_000
LEAN = 0.1
"""A blow or a look gets past the very edge of a doorway by going this much to one side."""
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
        closed = as_rows(door.ends for door in self.doors if door.stops_feet)
        closed = _lengthened(closed, np.full((1, 2), OVERLAP))
        return np.concatenate((_lengthened_rows(self.walls), closed)) if self.walls else closed

    @cached_property
    def opaque(self) -> Obstacles:
        """Those that also stop eyes and light."""
        return Obstacles(self.walls, tuple(door for door in self.doors if door.stops_eyes))

    def within(self, middle: Point, reach: float) -> Floats:
        """The `segments` whose bounds meet the square that goes so far from that point."""
        x, y, u, v = (self.segments - (*middle, *middle)).T
        near = (np.minimum(x, u) <= reach) & (np.maximum(x, u) >= -reach)
        near &= (np.minimum(y, v) <= reach) & (np.maximum(y, v) >= -reach)
        found: Floats = self.segments[near]
        return found

    def stand_between(self, start: Point, end: Point) -> bool:
        leaning = (swerving(start, end, aside) for aside in (LEAN, -LEAN))
        return self.cross(start, end) and all(self.cross(*points) for points in leaning)

    def cross(self, start: Point, *points: Point) -> bool:
        """Whether the line through those points touches any."""
        if not self:
            return False
        line = shapely.linestrings((_just_off(start, points[0]), *points))
        return len(self._index.query(line, "intersects")) > 0

    def come_within(self, distance: float, *points: Point) -> bool:
        """Of that point, or of the line through those."""
        if not self:
            return False
        place = shapely.linestrings(points) if len(set(points)) > 1 else shapely.points(points[0])
        return len(self._index.query(place, "dwithin", distance)) > 0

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
        closed = as_lines(self.segments[len(self.walls.segments) if self.walls else 0 :])
        return np.concatenate((_lengthened_lines(self.walls), closed)) if self.walls else closed

    @cached_property
    def _index(self) -> shapely.STRtree:
        return shapely.STRtree(self._lines)


def swerving(start: Point, end: Point, aside: float) -> tuple[Point, Point, Point, Point]:
    """The line between two points, moved to one side for all but its two ends."""
    (x, y), (u, v), length = start, end, max(math.dist(start, end), 1e-9)
    across, down, along = (u - x) / length, (v - y) / length, min(0.125, length / 2)
    return (
        start,
        (x + across * along - down * aside, y + down * along + across * aside),
        (u - across * along - down * aside, v - down * along + across * aside),
        end,
    )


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
    return as_lines(rows_of(walls))


@while_alive
def _lengthened_rows(walls: Walls) -> Floats:
    """An end that is on another wall stays, or it would show on that wall's far side."""
    rows = rows_of(walls)
    ends, walls_met = meetings(np.asarray(shapely.points(rows.reshape(-1, 2))), rows)
    beyond = np.full(rows.size // 2, OVERLAP)
    beyond[ends[ends // 2 != walls_met]] = TOUCHING
    return _lengthened(rows, beyond.reshape(-1, 2))


@while_alive
def _lengthened_lines(walls: Walls) -> Shapes:
    return as_lines(_lengthened_rows(walls))


def _lengthened(rows: Floats, beyond: Floats) -> Floats:
    """By so much at each start, and at each end."""
    spans = rows[:, 2:] - rows[:, :2]
    along = spans / np.hypot(*spans.T).clip(1e-9)[:, np.newaxis]
    longer: Floats = rows + np.hstack((-along * beyond[:, :1], along * beyond[:, 1:]))
    return longer


def meetings(shapes: Shapes, rows: Floats) -> tuple[Integers, Integers]:
    """The numbers of small shapes, and of the segments that they touch.

    None are looked for in a tangle of long lines, which is no building and would take minutes.
    """
    boxes = abs(rows[:, 2:] - rows[:, :2]) + 0.1
    extent = np.ptp(rows.reshape(-1, 2), axis=0) + 0.1 if len(rows) else np.ones(2)
    is_a_tangle = len(shapes) * boxes.prod(1).sum() / extent.prod() > MOST_PAIRS
    index = shapely.STRtree(as_lines(rows[: 0 if is_a_tangle else None]))
    found, met = index.query(shapes, "dwithin", TOUCHING)
    return found, met


def as_rows(segments: Iterable[Segment]) -> Floats:
    return np.fromiter(chain.from_iterable(segments), float).reshape(-1, 4)


def as_lines(rows: Floats) -> Shapes:
    return np.asarray(shapely.linestrings(rows.reshape(-1, 2, 2)))


def _just_off(start: Point, end: Point) -> Point:
    share = STEP_OFF / max(math.dist(start, end), STEP_OFF)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
