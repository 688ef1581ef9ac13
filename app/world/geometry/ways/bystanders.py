"""The other tokens, as a mover finds them in its way."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from app.cached import cached_property
from app.world.geometry.layouts import SLACK
from app.world.geometry.libraries import Flags, Floats, np
from app.world.scene import Point, Token

NO_DETOUR, ANY_DETOUR = 0.0, math.inf
SHORT_DETOUR = 3.0
"""In squares. For more than that, a mover squeezes past an ally."""
BRUSH = 0.25
"""How far two tokens may overlap as one passes the other."""


@dataclass(frozen=True, eq=False)
class Bystanders:
    tokens: Sequence[Token]
    detours: Sequence[float]
    """For each, how much further the mover would walk to go round it."""
    size: float
    """The mover's."""

    @cached_property
    def middles(self) -> Floats:
        return np.array([token.point for token in self.tokens], dtype=float).reshape(-1, 2)

    @cached_property
    def radii(self) -> Floats:
        """How near the mover's middle can come to each."""
        return np.array([(token.size + self.size) / 2 - BRUSH for token in self.tokens])

    @cached_property
    def _is_avoided(self) -> Flags:
        return np.array(self.detours, dtype=float) > 0

    def is_met(self, points: Floats, ends: Sequence[Point]) -> bool:
        """Whether one of the points is on somebody whom the mover avoids, unless an end is too."""
        avoided = self._is_avoided & ~self._covering(np.array(ends, dtype=float)).any(0)
        return bool(self._covering(points)[:, avoided].any())

    def has_room(self, point: Point) -> bool:
        """Whether the mover can stop there and overlap nobody, not even the fallen."""
        return not self._covering(np.array([point], dtype=float), BRUSH - SLACK).any()

    def near(self, point: Point, squares: float = 0) -> list[tuple[Token, float]]:
        """All that the mover could overlap that near to it and a few more, with their detours."""
        apart = np.linalg.norm(self.middles - point, axis=1)
        ranks = np.flatnonzero(apart < 1.5 * (self.radii + 1 + squares)).tolist()
        return [(self.tokens[rank], self.detours[rank]) for rank in ranks]

    def _covering(self, points: Floats, margin: float = 0) -> Flags:
        """By point, then by token."""
        east, south = (points[:, np.newaxis] - self.middles).transpose(2, 0, 1)
        covering: Flags = east * east + south * south < (self.radii + margin) ** 2
        return covering
