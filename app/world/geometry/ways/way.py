"""A way from one point to another, step by step."""

from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise, starmap
from typing import NamedTuple

from app.world.geometry.layouts import SLACK, DistanceUnit, Geometry
from app.world.scene import Point


class Footstep(NamedTuple):
    """About a square long. A walk can stop after any."""

    point: Point
    via: tuple[Point, ...] = ()
    """Where it bends on the way, to get past the edge of a doorway."""


@dataclass(frozen=True)
class Way:
    geometry: Geometry = field(compare=False)
    start: Point
    steps: tuple[Footstep, ...] = ()
    stopped_by: str = ""
    """What has cut it short, as the end of a message's key."""

    @property
    def end(self) -> Point:
        return self.steps[-1].point if self.steps else self.start

    @property
    def points(self) -> list[Point]:
        return [self.start, *(step.point for step in self.steps)]

    @property
    def track(self) -> list[Point]:
        """Its `points`, with the bends between them."""
        return [self.start, *(point for step in self.steps for point in (*step.via, step.point))]

    @property
    def metres(self) -> float:
        return round(sum(starmap(self.geometry.metres, pairwise(self.points))), 6)

    @property
    def length(self) -> float:
        """In the geometry's unit."""
        if self.geometry.unit is DistanceUnit.ZONE:
            return self.geometry.distance(self.start, self.end)
        return round(sum(starmap(self.geometry.distance, pairwise(self.points))), 6)

    def first(self, steps: int) -> "Way":
        return replace(self, steps=self.steps[:steps], stopped_by="")

    def within(self, metres: float) -> "Way":
        walked = accumulate(starmap(self.geometry.metres, pairwise(self.points)))
        return self.first(sum(each <= metres + SLACK for each in walked))


def steps_along(start: Point, end: Point, count: int) -> list[Footstep]:
    """Of equal length, on a straight line. There is always a last one."""
    (x, y), (u, v) = start, end
    between = [
        Footstep((x + (u - x) * n / count, y + (v - y) * n / count)) for n in range(1, count)
    ]
    return [*between, Footstep(end)]
