"""The pieces of walls and drawings that lie outside the fog."""

from __future__ import annotations

from app.world.geometry.fog import CELL, WALL_DEPTH, FogMask
from app.world.geometry.libraries import Flags, Floats, Integers, np
from app.world.geometry.obstacles import as_lines, meetings
from app.world.scene import Point, Segment, Stroke


def revealed_pieces(rows: Floats, mask: FogMask, by_sight: bool = False) -> list[Segment]:
    """Of walls. They are sorted, so their order does not tell which belong together."""
    pieces, is_cut = _revealed_runs(rows, mask)
    if by_sight:
        pieces = _without_stubs(pieces, is_cut, 2 * (WALL_DEPTH + CELL / min(mask.canvas.density)))
    return list(zip(*pieces[np.lexsort(pieces.T[::-1])].T.tolist(), strict=True))


def revealed_strokes(stroke: Stroke, mask: FogMask) -> list[Stroke]:
    """Of a freehand line, in its order."""
    points = np.array(stroke, dtype=float)
    if len(points) == 1:
        return [stroke] if mask.shows(*points.T)[0] else []
    strokes: list[list[Point]] = []
    runs, _ = _revealed_runs(np.hstack((points[:-1], points[1:])), mask)
    for x, y, u, v in runs.tolist():
        if not strokes or strokes[-1][-1] != (x, y):
            strokes.append([(x, y)])
        strokes[-1].append((u, v))
    return list(map(tuple, strokes))


def _without_stubs(pieces: Floats, is_cut: Flags, stub: float) -> Floats:
    """Sight reveals a little past a wall, where the walls behind it would show their first bit."""
    is_kept = ~is_cut.any(1) | (np.hypot(*(pieces[:, 2:] - pieces[:, :2]).T) > stub)
    pieces, (piece, side) = pieces[is_kept], np.nonzero(is_cut[is_kept])
    ends = pieces.reshape(-1, 2, 2).copy()
    tips, inwards = ends[piece, side], ends[piece, 1 - side] - ends[piece, side]
    inwards /= np.hypot(*inwards.T)[:, np.newaxis]
    # One that goes on past a corner ends at the corner.
    tip, met = meetings(as_lines(np.hstack((tips, tips + inwards * stub))), pieces)
    across, down = (pieces[met, 2:] - pieces[met, :2]).T
    (east, south), (x, y) = (pieces[met, :2] - tips[tip]).T, inwards[tip].T
    slant = x * down - y * across
    crosses = abs(slant) > 1e-6
    back = np.zeros(len(tips))
    np.maximum.at(back, tip[crosses], (east * down - south * across)[crosses] / slant[crosses])
    ends[piece, side] = tips + inwards * back.clip(max=stub)[:, np.newaxis]
    return np.asarray(ends.reshape(-1, 4).round(6) + 0.0)


def _revealed_runs(rows: Floats, mask: FogMask) -> tuple[Floats, Flags]:
    """The runs of revealed points, and for each of their two ends whether the fog has cut it.

    A segment has a point at each end, and where it crosses the middle of a row or a column of
    cells. So where a run stops tells nothing of how much further the segment goes.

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
    runs, is_long = np.hstack((points(firsts), points(lasts))), lasts[1] > firsts[1]
    is_cut = np.column_stack((firsts[1] > 0, lasts[1] < steps[lasts[0]]))
    return runs[is_long].round(6), is_cut[is_long]
