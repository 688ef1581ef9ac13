"""The spots that a search for a way goes through, and the steps between them."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from app.world.geometry.libraries import Floats, np
from app.world.scene import Point

Move = tuple[int, int]
EIGHT_WAYS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
SIX_WAYS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


@dataclass(frozen=True)
class Lattice:
    """The spot (column, row) is at `origin + column * across + row * down`."""

    origin: Point
    across: Point = (1, 0)
    down: Point = (0, 1)
    moves: tuple[Move, ...] = EIGHT_WAYS
    counts_steps: bool = True
    """Every move is as long as any other, as a diagonal is on a grid."""

    @staticmethod
    def fine(origin: Point) -> Lattice:
        """For where no grid sets the steps."""
        return Lattice(origin, (0.5, 0), (0, 0.5), counts_steps=False)

    @property
    def spacing(self) -> float:
        return math.hypot(*self.across)

    @property
    def at_zero(self) -> Lattice:
        """All lattices of one kind share this one."""
        return replace(self, origin=(0, 0))

    def points(self, spots: Floats) -> Floats:
        """The last axis holds a column and a row, and then x and y."""
        points: Floats = spots @ np.array((self.across, self.down), dtype=float) + self.origin
        return points

    def spots(self, points: Floats) -> Floats:
        basis = np.array((self.across, self.down), dtype=float)
        spots: Floats = (points - self.origin) @ np.linalg.inv(basis)
        return spots
