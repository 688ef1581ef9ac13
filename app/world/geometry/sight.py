"""How far one sees in every direction: a fan of rays, each stopped by its nearest obstacle."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache

from app.world.geometry.libraries import Flags, Floats, np, shapely
from app.world.geometry.obstacles import Obstacles
from app.world.scene import Point

RAYS = 2048
"""Forty squares away, two rays are an eighth of a square apart."""
STEP = math.tau / RAYS


@cache
def _compass() -> tuple[Floats, Floats]:
    """How far east and south each ray goes, for a length of one."""
    return np.cos(np.arange(RAYS) * STEP), np.sin(np.arange(RAYS) * STEP)


@dataclass(frozen=True)
class Sight:
    eye: Point
    depths: Floats

    def sees(self, xs: Floats, ys: Floats) -> Flags:
        """A point between two rays needs both, so that a crack in a wall shows nothing."""
        east, south = (xs - self.eye[0]).astype(np.float32), (ys - self.eye[1]).astype(np.float32)
        between = np.minimum(self.depths, np.roll(self.depths, -1)) ** 2
        rays = np.floor(np.arctan2(south, east) / STEP).astype(np.intp)
        seen: Flags = east * east + south * south < between[rays]
        return seen

    @property
    def outline(self) -> shapely.Polygon:
        (x, y), (east, south) = self.eye, _compass()
        return shapely.Polygon(np.column_stack((x + east * self.depths, y + south * self.depths)))


def look_around(eye: Point, obstacles: Obstacles, at_most: float) -> Sight:
    """Each obstacle is tried against the few rays that it spans, and not against them all."""
    x, y, u, v = (obstacles.segments - (*eye, *eye)).T
    turn = x * v - y * u
    one, other = np.arctan2(y, x) / STEP, np.arctan2(v, u) / STEP
    start, end = np.where(turn > 0, (one, other), (other, one))
    first, last = np.ceil(start), np.floor(np.where(end < start, end + RAYS, end))
    # What is seen edge on hides nothing.
    spans = np.where(abs(turn) > 1e-9, last - first + 1, 0).astype(np.intp)

    struck = np.repeat(np.arange(len(spans)), spans)
    earlier = np.cumsum(spans) - spans
    rays = (np.arange(len(struck)) + (first.astype(np.intp) - earlier)[struck]) % RAYS
    east, south = _compass()
    slant = east[rays] * (v - y)[struck] - south[rays] * (u - x)[struck]
    depths = np.full(RAYS, float(at_most))
    np.minimum.at(depths, rays, turn[struck] / slant)
    return Sight(eye, depths)
