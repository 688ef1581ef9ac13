"""The ground that an area covers once walls have cut it, and the tokens that it catches."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass

from app.cached import cached_property
from app.world.area import Area, AreaShape
from app.world.geometry.layouts import SLACK, Geometry
from app.world.geometry.libraries import Shape, np, shapely
from app.world.geometry.obstacles import Obstacles
from app.world.geometry.sight import look_around
from app.world.scene import Point, Token

CONE_ANGLE = math.radians(60)
CLEARANCE = 0.02
"""A point this far from a wall is plainly on one side of it."""


@dataclass(frozen=True)
class Footprint:
    """An area laid on a map. It is the same shape on every layout, and what is drawn."""

    geometry: Geometry
    area: Area
    source: Point
    """Where it spreads from: the centre of a circle, or the start of a cone or a line."""
    aim: Point
    head_start: float = 0
    """Added to the length, so that a large creature's own body takes none of it."""

    @property
    def length(self) -> float:
        return self.area.size + self.head_start

    @property
    def _furthest(self) -> float:
        is_line = self.area.shape is AreaShape.LINE
        return math.hypot(self.length, self.area.width) if is_line else self.length

    @cached_property
    def outline(self) -> Shape:
        scene = self.geometry.scene
        rays = look_around(self.source, self.geometry.obstacles, self._furthest).outline
        covered = shapely.make_valid(rays.simplify(SLACK / 2, preserve_topology=False))
        covered &= shapely.box(0, 0, scene.width, scene.height)
        return covered & self._beam(self.length) if self.area.is_directed else covered

    def caught(self, tokens: Iterable[Token]) -> list[Token]:
        """Those whose middle it covers. For a large one, any part half a square in will do."""
        most = self._furthest
        tokens = [one for one in tokens if math.dist(one.point, self.source) <= most + one.size]
        if not tokens or self.outline.is_empty:
            return []
        middles = shapely.points([token.point for token in tokens])
        gaps = shapely.distance(self.outline, middles)
        return [
            token
            for token, gap in zip(tokens, gaps, strict=True)
            if gap == 0 or (gap <= core_of(token) + SLACK and self._touches(token))
        ]

    def _touches(self, token: Token) -> bool:
        """A large token may overlap a wall, and is safe from what stays on the other side."""
        edge = shapely.shortest_line(self.outline, shapely.Point(token.point)).coords[0]
        inside = towards((edge[0], edge[1]), self.source, CLEARANCE)
        return not self.geometry.obstacles.stand_between(token.point, inside)

    def _beam(self, length: float) -> Shape:
        (x, y), (u, v) = self.source, self.aim
        heading = math.atan2(v - y, u - x)
        if self.area.shape is AreaShape.LINE:
            end = x + length * math.cos(heading), y + length * math.sin(heading)
            axis = shapely.LineString((self.source, end))
            return axis.buffer(self.area.width / 2, cap_style="flat")
        sides = heading + np.array((-CONE_ANGLE, CONE_ANGLE)) / 2
        beyond = np.column_stack((np.cos(sides), np.sin(sides))) * 2 * length + self.source
        return shapely.Polygon((self.source, *beyond))


def core_of(token: Token) -> float:
    """The radius of the token, less its outer half square."""
    return max(0, token.size - 1) / 2


def first_stop(obstacles: Obstacles, start: Point, end: Point) -> Point:
    """The end, or the point just short of the first obstacle on the way."""
    if not obstacles.stand_between(start, end):
        return end
    lengths = np.arange(CLEARANCE, math.dist(start, end) + CLEARANCE, CLEARANCE).tolist()
    first = bisect_left(lengths, True, key=lambda n: obstacles.cross(start, towards(start, end, n)))
    return towards(start, end, max(0, first - 1) * CLEARANCE)


def towards(start: Point, end: Point, length: float) -> Point:
    """The point that far along the way, and no further than its end."""
    share = length / max(math.dist(start, end), length, SLACK)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
