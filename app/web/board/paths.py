"""From shapes in squares to SVG, with the unevenness of a pen."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from app.world.caching.memo import while_alive
from app.world.geometry.areas import Footprint
from app.world.geometry.libraries import Shape, shapely
from app.world.scene import Drawing, Point

UNIT = 48
"""SVG units in a square."""


def spot(point: Point) -> str:
    return f"{round(point[0] * UNIT, 1):g} {round(point[1] * UNIT, 1):g}"


def points_of(geometry: Shape) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(geometry).tolist()]


def points_along(
    line: shapely.LineString, lengths: Sequence[float], shares: bool = False
) -> list[Point]:
    """At those lengths from its start, or at those shares of its length."""
    marks = shapely.line_interpolate_point(line, lengths, normalized=shares)
    return [(x, y) for x, y in shapely.get_coordinates(marks).tolist()]


def between(one: Point, other: Point, share: float = 0.5) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def step(point: Point, angle: float, length: float) -> Point:
    return point[0] + math.cos(angle) * length, point[1] + math.sin(angle) * length


def heart(area: Shape) -> tuple[Point, float]:
    """The centre and radius of the largest circle that fits."""
    parts = (part for part in shapely.get_parts(area) if isinstance(part, shapely.Polygon))
    radius = shapely.maximum_inscribed_circle(max(parts, key=lambda part: part.area))
    return points_of(radius)[0], radius.length


def rounded(area: Shape, inset: float, radius: float) -> Shape:
    """Shrunk, with its corners worn down. It may come out empty, or in several parts."""
    return area.buffer(-inset - radius).buffer(radius, quad_segs=3)


def waver(point: Point) -> Point:
    """The drift depends on the place alone, so that two sides of a border waver together."""
    x, y = point
    return (
        x + 0.08 * math.sin(1.5 * y + 0.6 * x) + 0.03 * math.sin(3.7 * y + 1),
        y + 0.08 * math.sin(1.3 * x - 0.5 * y + 2) + 0.03 * math.sin(3.3 * x),
    )


def ruled(area: Shape) -> str:
    return "".join(f"{polyline(points_of(ring))}Z" for ring in _rings(area))


def outline_of(footprint: Footprint) -> str:
    """To within a quarter of a unit, which takes a few dozen points."""
    return ruled(footprint.outline.simplify(0.005))


def freehand(area: Shape) -> str:
    return "".join(_loop(ring) for ring in _rings(area))


def polyline(points: Sequence[Point]) -> str:
    return "M" + "L".join(map(spot, points))


@while_alive
def line_of(drawing: Drawing) -> str:
    return polyline(drawing.points)


def smoothed(points: Sequence[Point], passes: int = 3) -> list[Point]:
    """Chaikin's corner cutting. The ends stay put, and keep their direction."""
    for _ in range(passes):
        cuts = (between(*pair, share) for pair in pairwise(points) for share in (0.25, 0.75))
        points = [points[0], *cuts, points[-1]]
    return list(points)


def _rings(area: Shape) -> list[shapely.LinearRing]:
    return list(shapely.get_rings(shapely.get_parts(area)))


def _loop(ring: shapely.LinearRing) -> str:
    count = min(max(round(ring.length / 0.5), 12), 120)
    marks = points_along(ring, [index / count for index in range(count)], shares=True)
    points = list(map(waver, marks))
    curves = (f"Q{spot(a)} {spot(between(a, b))}" for a, b in pairwise([*points, points[0]]))
    return f"M{spot(between(points[-1], points[0]))}{''.join(curves)}Z"
