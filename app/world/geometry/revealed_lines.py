"""The pieces of walls and drawings that lie outside the fog."""

from __future__ import annotations

from app.world.geometry.fog import CELL, FogMask
from app.world.geometry.libraries import Floats, Integers, np
from app.world.scene import Point, Segment, Stroke


def revealed_pieces(rows: Floats, mask: FogMask) -> list[Segment]:
    """Of walls. They are sorted, so their order does not tell which belong together."""
    pieces = _revealed_runs(rows, mask)
    return list(zip(*pieces[np.lexsort(pieces.T[::-1])].T.tolist(), strict=True))


def revealed_strokes(stroke: Stroke, mask: FogMask) -> list[Stroke]:
    """Of a freehand line, in its order."""
    points = np.array(stroke, dtype=float)
    if len(points) == 1:
        return [stroke] if mask.shows(*points.T)[0] else []
    strokes: list[list[Point]] = []
    for x, y, u, v in _revealed_runs(np.hstack((points[:-1], points[1:])), mask).tolist():
        if not strokes or strokes[-1][-1] != (x, y):
            strokes.append([(x, y)])
        strokes[-1].append((u, v))
    return list(map(tuple, strokes))


def _revealed_runs(rows: Floats, mask: FogMask) -> Floats:
    """A segment has a point at each end, and where it crosses the middle of a row or a column of
    cells. So where a run of revealed points stops tells nothing of how much further it goes.

    A stretch of points is halved until it is all revealed or all fogged, so only those at the
    fog's edge are looked at.
    """
    starts, spans = rows[:, :2], rows[:, 2:] - rows[:, :2]
    in_cells = np.array(mask.canvas.density) / CELL
    longer = np.arange(len(rows)), abs(spans * in_cells).argmax(1)
    length = abs(spans * in_cells)[longer].clip(1e-9)
    begins = (np.sign(spans) * (starts * in_cells - 0.5))[longer] % 1
    steps = np.ceil(begins + length).astype(np.intp)

    def points(stops: Integers) -> Floats:
        """Each stop is the number of a segment, then of one of its points."""
        wall, step = stops
        share = ((step - begins[wall]) / length[wall]).clip(0, 1)
        at: Floats = starts[wall] + spans[wall] * share[:, np.newaxis]
        return at

    walls = np.arange(len(rows))
    low, high = np.stack((walls, np.zeros_like(steps))), np.stack((walls, steps))
    ends = [stops[:, mask.shows(*points(stops).T)] for stops in (low, high)]
    while low.size:
        is_mixed = mask.is_mixed(points(low), points(high))
        is_short = high[1] - low[1] == 1
        one, other = low[:, is_mixed & is_short], high[:, is_mixed & is_short]
        before, after = mask.shows(*points(one).T), mask.shows(*points(other).T)
        ends += one[:, before & ~after], other[:, after & ~before]
        low, high = low[:, is_mixed & ~is_short], high[:, is_mixed & ~is_short]
        middle = (low + high) // 2
        low, high = np.hstack((low, middle)), np.hstack((middle, high))

    stops = np.hstack(ends)
    stops = stops[:, np.lexsort(stops[::-1])]
    firsts, lasts = stops[:, ::2], stops[:, 1::2]
    runs: Floats = np.hstack((points(firsts), points(lasts)))[lasts[1] > firsts[1]].round(6)
    return runs
