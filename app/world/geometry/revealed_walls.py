"""The pieces of walls that lie outside the fog."""

from __future__ import annotations

from app.world.geometry.fog import CELL, FogMask
from app.world.geometry.libraries import Floats, Integers, np
from app.world.scene import Segment


def revealed_pieces(rows: Floats, mask: FogMask) -> list[Segment]:
    """A wall has a point at every cell along it, and each run of revealed points is a piece.

    A stretch of points is halved until it is all revealed or all fogged, so only those at the
    fog's edge are looked at. The pieces are sorted.
    """
    starts, spans = rows[:, :2], rows[:, 2:] - rows[:, :2]
    steps = np.ceil(np.hypot(*(spans * mask.canvas.density).T) / CELL).clip(1, 2048).astype(np.intp)

    def points(stops: Integers) -> Floats:
        """Each stop is the number of a wall, then of one of its points."""
        wall, step = stops
        at: Floats = starts[wall] + spans[wall] * (step / steps[wall])[:, np.newaxis]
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
    pieces = np.hstack((points(firsts), points(lasts)))[lasts[1] > firsts[1]].round(6)
    return list(zip(*pieces[np.lexsort(pieces.T[::-1])].T.tolist(), strict=True))
