"""Which points of a lattice a brush or an area covers, by where each row enters and leaves it.

Asking Shapely about a million points, or for the outline of a scribble, takes up to seconds.
"""

from __future__ import annotations

from app.world.geometry.libraries import Flags, Floats, Shape, np, ranges, shapely

TOLERANCE = 1e-7
"""This near to an outline, rounding could put a point on the wrong side."""


def enclosed(area: Shape, xs: Floats, ys: Floats) -> Flags:
    """By row, which points are in the area. No other thread may be using it."""
    rings = shapely.get_rings(shapely.get_parts(area))
    corners, ring = shapely.get_coordinates(rings, return_index=True)
    x, y, u, v = np.hstack((corners[:-1], corners[1:]))[ring[:-1] == ring[1:]].T
    first, last = ys.searchsorted(np.minimum(y, v)), ys.searchsorted(np.maximum(y, v))
    side, rows = ranges(first, last - first)
    crossings = x[side] + (u - x)[side] * (ys[rows] - y[side]) / (v - y)[side]
    before, after = xs.searchsorted(crossings - TOLERANCE), xs.searchsorted(crossings + TOLERANCE)

    flips = np.zeros((len(ys), len(xs) + 1), dtype=bool)
    np.logical_xor.at(flips, (rows, after), True)
    inside: Flags = np.logical_xor.accumulate(flips[:, :-1], axis=1)
    doubtful = np.zeros_like(inside)
    doubtful[rows[before < after], before[before < after]] = True
    levels = np.sort(y)
    doubtful[levels.searchsorted(ys) < levels.searchsorted(ys, "right")] = True  # Through a corner.
    rows, columns = np.nonzero(doubtful)
    inside[rows, columns] = shapely.contains_xy(area, xs[columns], ys[rows])
    return inside


def brushed(stroke: Floats, radius: float, xs: Floats, ys: Floats) -> Flags:
    """By row, which points are nearer to the stroke than the radius."""
    edges = np.zeros((len(ys), len(xs) + 1), dtype=np.int16)
    points = stroke.tolist()
    for ends in zip(points, [points[0], *points], strict=False):
        (x, y), (u, v) = sorted(ends, key=lambda point: point[1])
        rows = np.arange(ys.searchsorted(y - radius, "right"), ys.searchsorted(v + radius))
        below = ys[rows] - y
        # Seen in a mirror, the left edge is a right edge.
        edges[rows, xs.searchsorted(x - _right_edge(x - u, v - y, radius, below), "right")] += 1
        edges[rows, xs.searchsorted(x + _right_edge(u - x, v - y, radius, below))] -= 1
    covered: Flags = edges[:, :-1].cumsum(1, dtype=np.int16) > 0
    return covered


def _right_edge(across: float, down: float, radius: float, rows: Floats) -> Floats:
    """How far right the brush gets on each row, as it goes from the origin by that much.

    That is where the side of its track meets the row, or else the rim of the nearer end.
    """
    down = max(down, 1e-12)
    share = ((rows + radius * across / np.hypot(across, down)) / down).clip(0, 1)
    edge: Floats = share * across + np.sqrt((radius**2 - (rows - share * down) ** 2).clip(0))
    return edge
