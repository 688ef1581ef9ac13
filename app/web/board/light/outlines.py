"""A lit area as a short SVG path: lines along its shadows, and arcs where its light ends."""

from __future__ import annotations

import cmath
import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from operator import itemgetter
from typing import Any, TypeAlias

from app.world.geometry.libraries import Shape, np, shapely

GRAINS = 16
"""In a square. A path is in whole grains, so that most numbers have one or two digits."""
FINEST = 0.7
"""How far a path may always stray from its area, in grains."""
CORNER = math.radians(28)
"""An outline that turns by less may be following a circle."""
WIDEST_ARC = math.radians(140)
"""Nearer to half a turn, rounding its radius would flatten it."""
SPECK = 0.5
"""An area that is always too small to draw, in square grains."""
SHORTEST_LOOP = 30
"""In bytes: a little more than a circle takes."""
SHORTEST_STEP = 2
"""In bytes, for each corner of an outline. One arc stands for many."""

Stretch = Sequence[complex]
Points: TypeAlias = "np.ndarray[Any, np.dtype[np.complex128]]"


@dataclass(frozen=True, slots=True)
class _Loop:
    """One closed line of an outline, in grains."""

    points: Points
    area: float
    radius: float
    """Of a circle around it."""
    centre: complex

    def is_round(self, smallest: float) -> bool:
        missing = math.pi * self.radius**2 - self.area
        return missing < min(self.area / 4, self.radius + 2 * smallest)

    def smoothed(self, smallest: float) -> _Loop:
        points = self.points[:0] if self.is_round(smallest) else self.points
        return replace(self, points=_without_slivers(points, smallest))

    def path(self, tolerance: float) -> str:
        if len(self.points):
            return _ring(self.points.tolist(), tolerance)
        # One arc, which ends a grain from where it began.
        top, size = _rounded(self.centre - 0.5 - 1j * self.radius), round(self.radius)
        return f"M{top.real:g} {top.imag:g}a{size} {size} 0 1 0 1 0z"


def outline(area: Shape, longest: int) -> str:
    """For the even-odd rule. A ragged one is smoothed until it takes no more bytes than that."""
    loops, smallest = list(_loops(area, longest // SHORTEST_LOOP)), SPECK
    while True:
        loops = [loop.smoothed(smallest) for loop in loops if loop.area > 2 * smallest]
        # A cheap guess, which spares fitting arcs to an outline that is far too long.
        excess = sum(len(loop.points) for loop in loops) * SHORTEST_STEP / longest
        if excess <= 1:
            tolerance = max(FINEST, math.sqrt(smallest) / 3)
            path = "".join(loop.path(tolerance) for loop in loops).replace(" -", "-")
            if (excess := len(path) / longest) <= 1:
                return path
        smallest *= min(max(1.3, excess**1.5), 6)


def _loops(area: Shape, most: int) -> Iterator[_Loop]:
    """The largest. A hole is smaller than what it is in, so none is kept alone."""
    in_grains = shapely.transform(shapely.normalize(area), lambda points: points * GRAINS)
    rings = shapely.get_rings(shapely.get_parts(in_grains))
    sized = ((shapely.Polygon(ring).area, ring) for ring in rings)
    for size, ring in heapq.nlargest(most, sized, key=itemgetter(0)):
        xs, ys = shapely.get_coordinates(ring)[:-1].T
        centre = complex(xs.min() + xs.max(), ys.min() + ys.max()) / 2
        points = xs + 1j * ys
        yield _Loop(points, size, float(abs(points - centre).max()), centre)


def _without_slivers(points: Points, smallest: float) -> Points:
    """As Visvalingam does: a corner goes if it cuts off less than that area. Thin rays go first."""
    while len(points) > 3:
        ring = np.concatenate((points[-2:], points, points[:2]))
        areas = abs(((ring[:-2] - ring[1:-1]).conj() * (ring[2:] - ring[1:-1])).imag) / 2
        own = areas[1:-1]
        dropped = (own < smallest) & (own <= areas[:-2]) & (own < areas[2:])
        if not dropped.any():
            break
        points = points[~dropped]
    return points


def _ring(points: list[complex], tolerance: float) -> str:
    around = zip((*points[-1:], *points), points, (*points[1:], *points[:1]), strict=False)
    turns = [abs(cmath.phase((c - b) * (b - a).conjugate())) for a, b, c in around]
    if len(points) < 3:
        return ""
    first = turns.index(max(turns))
    points, turns = points[first:] + points[: first + 1], turns[first:] + turns[: first + 1]
    start = _rounded(points[0])
    path, last = f"M{start.real:g} {start.imag:g}", ""
    for command, numbers in _steps(points, turns, tolerance):
        path, last = f"{path}{' ' if command == last else command}{numbers}", command
    return f"{path}z" if last else ""


def _steps(points: Stretch, turns: Sequence[float], tolerance: float) -> Iterator[tuple[str, str]]:
    """As Douglas and Peucker do, but an arc may stand for a stretch, and cuts prefer corners."""
    waiting = [(0, len(points) - 1)]
    while waiting:
        first, last = waiting.pop()
        stretch = points[first : last + 1]
        gaps = _gaps_from_the_chord(stretch)
        step = _rounded(stretch[-1]) - _rounded(stretch[0])
        x, y = int(step.real), int(step.imag)
        if max(gaps) <= tolerance:
            if x and y:
                yield "l", f"{x} {y}"
            elif step:
                yield ("h", str(x)) if x else ("v", str(y))
        elif radius := _radius(stretch, stretch[gaps.index(max(gaps))], tolerance):
            size = round(abs(radius))
            yield "a", f"{size} {size} 0 0 {int(radius > 0)} {x} {y}"
        else:
            inner = range(1, len(stretch) - 1)
            corners = [at for at in inner if turns[first + at] > CORNER and gaps[at] > tolerance]
            cut = first + max(corners or inner, key=gaps.__getitem__)
            waiting += (cut, last), (first, cut)


def _gaps_from_the_chord(stretch: Stretch) -> list[float]:
    start, chord = stretch[0], stretch[-1] - stretch[0]
    if not chord:
        return [abs(point - start) for point in stretch]
    shares = ((point - start) / chord for point in stretch)
    return [abs(share - min(max(share.real, 0), 1)) * abs(chord) for share in shares]


def _radius(stretch: Stretch, through: complex, tolerance: float) -> float:
    """Of the arc that the stretch follows, or 0. It is negative against the clock."""
    start, end = stretch[0], stretch[-1]
    bend = cmath.phase((end - through) * (through - start).conjugate())
    if len(stretch) < 4 or not 1e-6 < abs(2 * bend) <= WIDEST_ARC:
        return 0
    radius = abs(end - start) / 2 / math.sin(bend)
    centre = (start + end) / 2 + 1j * (end - start) / 2 / math.tan(bend)
    tried = (*stretch, *((one + other) / 2 for one, other in pairwise(stretch)))
    fits = all(abs(abs(point - centre) - abs(radius)) <= tolerance for point in tried)
    return radius if fits else 0


def _rounded(point: complex) -> complex:
    return complex(round(point.real), round(point.imag))
