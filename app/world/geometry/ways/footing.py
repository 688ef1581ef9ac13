"""Where one mover can set foot."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from app.world.geometry.fog import FogMask
from app.world.geometry.layouts import Geometry
from app.world.geometry.libraries import Flags, Floats, np
from app.world.geometry.ways.bystanders import Bystanders
from app.world.scene import Point

CLEARANCE = 0.08
"""In squares, that a straight move keeps from every obstacle."""
AGAINST_A_WALL = 0.3
"""Nearer than this, a spot may be too close for the search's own moves."""
ON_A_WALL = 0.01
WARY = 0.15
"""How far a way keeps from the edge of a trap."""


@dataclass(frozen=True, eq=False)
class Footing:
    geometry: Geometry
    """With the obstacles that the mover knows of."""
    fog: FogMask | None
    """What it covers is not walked on."""
    bystanders: Bystanders
    traps: Sequence[Sequence[float]] = ()
    """The bounds of those that the mover knows of, and goes round if there is room."""

    def is_trapped(self, points: Floats, ends: Sequence[Point]) -> Flags:
        """Which are on a trap, other than one that an end is on."""
        trapped = np.zeros(len(points), dtype=bool)
        for left, top, right, bottom in self.traps:
            if not any(left < x <= right and top < y <= bottom for x, y in ends):
                low, high = (left - WARY, top - WARY), (right + WARY, bottom + WARY)
                trapped |= ((points > low) & (points < high)).all(1)
        return trapped

    def holds(self, points: Floats) -> Flags:
        """Which are on the scene, and known."""
        (xs, ys), scene = points.T, self.geometry.scene
        on_scene: Flags = (xs >= 0) & (xs <= scene.width) & (ys >= 0) & (ys <= scene.height)
        return on_scene & self.fog.shows(xs, ys) if self.fog else on_scene

    def is_against_a_wall(self, point: Point) -> bool:
        return self.geometry.obstacles.come_within(AGAINST_A_WALL, point)

    def can_step(self, start: Point, end: Point) -> bool:
        """For the short first or last step of a way. Its end may be against a wall, not on one."""
        obstacles = self.geometry.obstacles
        if not obstacles.come_within(CLEARANCE, start, end):
            return True
        is_close = any(obstacles.come_within(CLEARANCE, point) for point in (start, end))
        return is_close and not (
            obstacles.cross(start, end) or obstacles.come_within(ON_A_WALL, end)
        )

    def is_open(self, points: Sequence[Point], ends: Sequence[Point], on_grid: bool) -> bool:
        """The line through those points, on a way with those ends. On a grid, only they count."""
        if self.geometry.obstacles.come_within(CLEARANCE, *points):
            return False
        trodden = np.array(points[1:], dtype=float)
        if not on_grid:
            samples = math.ceil(4 * math.dist(points[0], points[-1])) + 2
            trodden = np.linspace(points[0], points[-1], samples)[1:]
        is_known = self.fog is None or self.fog.shows(*trodden.T).all()
        is_safe = not self.is_trapped(trodden, ends).any()
        return bool(is_known) and is_safe and not self.bystanders.is_met(trodden, ends)
