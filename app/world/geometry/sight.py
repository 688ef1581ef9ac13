"""How far one sees in every direction: a fan of rays, each stopped by its nearest obstacle."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache

from app.cached import cached_property
from app.world.geometry.libraries import Flags, Floats, Shape, np, ranges, shapely
from app.world.geometry.obstacles import Obstacles, nearest_first
from app.world.scene import Point

RAYS = 2048
"""Forty squares away, two rays are an eighth of a square apart."""
STEP = math.tau / RAYS
SHORT_OF = 0.01
THIN_SHADOW, ARC_RAYS = 16, 32
"""In rays: the width of a thin shadow, and the side of a drawn circle."""


@cache
def _directions() -> tuple[Floats, Floats]:
    """How far east and south each ray goes, for a length of one."""
    return np.cos(np.arange(RAYS) * STEP), np.sin(np.arange(RAYS) * STEP)


@cache
def _drawn_circle() -> Floats:
    """How far each ray goes to meet its sides. So where a shadow cuts one, it does not bend it."""
    aside = (np.arange(RAYS) % ARC_RAYS - ARC_RAYS / 2) * STEP
    return math.cos(ARC_RAYS / 2 * STEP) / np.cos(aside)


@dataclass(frozen=True)
class FieldOfView:
    eye: Point
    depths: Floats

    def sees(self, xs: Floats, ys: Floats, at_most: float = math.inf) -> Flags:
        east, south = (xs - self.eye[0]).astype(np.float32), (ys - self.eye[1]).astype(np.float32)
        between = self._between.clip(max=at_most**2) if at_most < math.inf else self._between
        rays = np.floor(np.arctan2(south, east) / STEP).astype(np.intp)
        seen: Flags = east * east + south * south < between[rays]
        return seen

    @property
    def outline(self) -> shapely.Polygon:
        (x, y), (east, south) = self.eye, _directions()
        return shapely.Polygon(np.column_stack((x + east * self.depths, y + south * self.depths)))

    def rough_outline(self, at_most: float, thin_shadows: int) -> Shape:
        """For drawing, with few corners: past that many thin shadows, it leaves them all out.

        Each corner follows from the rays around it alone, so none tells of a far part of the map.
        """
        depths = self.depths.clip(max=at_most)
        filled = _spread(_spread(depths, np.maximum), np.minimum)
        # A shallow notch is the corner of a room, whose inside must stay dark.
        is_thin = filled > 1.1 * depths + 0.5
        if np.count_nonzero(is_thin & ~np.roll(is_thin, 1)) > thin_shadows:
            depths = np.where(is_thin, filled, depths)
        points = np.column_stack(_directions()) * depths[:, np.newaxis]
        arriving, leaving = points - np.roll(points, 1, 0), np.roll(points, -1, 0) - points
        turn = arriving[:, 0] * leaving[:, 1] - arriving[:, 1] * leaving[:, 0]
        is_on_an_arc = (depths == np.roll(depths, 1)) & (depths == np.roll(depths, -1))
        is_kept = np.where(is_on_an_arc, np.arange(RAYS) % ARC_RAYS == 0, abs(turn) > 1e-9)
        # Short of the walls, or a light on their other side would leave a trace.
        depths = np.minimum(depths - SHORT_OF, (at_most - SHORT_OF) * _drawn_circle()).clip(0)
        corners = (np.column_stack(_directions()) * depths[:, np.newaxis])[is_kept] + self.eye
        return shapely.make_valid(shapely.Polygon(corners if len(corners) > 2 else None))

    @cached_property
    def samples(self) -> tuple[Floats, Floats]:
        """The x and y of some points that it sees, spread over all of it."""
        (x, y), (east, south) = self.eye, _directions()
        depths = np.outer((0, 0.3, 0.6, 0.9), self.depths[::ARC_RAYS])
        return (x + east[::ARC_RAYS] * depths).ravel(), (y + south[::ARC_RAYS] * depths).ravel()

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        xs, ys = (at + way * self.depths for at, way in zip(self.eye, _directions(), strict=True))
        return float(xs.min()), float(ys.min()), float(xs.max()), float(ys.max())

    @cached_property
    def _between(self) -> Floats:
        """Squared. A point between two rays needs both, or it would be seen round a corner."""
        return np.square(np.minimum(self.depths, np.roll(self.depths, -1))).astype(np.float32)


def _spread(depths: Floats, choose: np.ufunc) -> Floats:
    """The longest, or the shortest, of the rays around each."""
    half = THIN_SHADOW // 2
    wrapped = np.concatenate((depths[-half:], depths, depths[:half]))
    return np.asarray(choose.reduce([wrapped[n : n + RAYS] for n in range(THIN_SHADOW + 1)]))


def look_around(eye: Point, obstacles: Obstacles, at_most: float) -> FieldOfView:
    """Each obstacle is tried against the few rays that it spans, and not against them all."""
    segments = obstacles.within(eye, at_most)
    x, y, u, v = (segments - (*eye, *eye)).T
    turn = x * v - y * u
    one, other = np.arctan2(y, x) / STEP, np.arctan2(v, u) / STEP
    start, end = np.where(turn > 0, (one, other), (other, one))
    first, last = np.ceil(start), np.floor(np.where(end < start, end + RAYS, end))
    # What is seen edge on hides nothing.
    spans = np.where(abs(turn) > 1e-9, last - first + 1, 0).astype(np.intp)
    firsts = first.astype(np.intp) % RAYS

    (east, south), depths = _directions(), np.full(RAYS, float(at_most))
    for distance, some in nearest_first(segments, eye):
        # An obstacle is skipped if every ray that it spans has been stopped before it.
        going = np.concatenate(([0], np.tile(depths > distance - 1e-6, 2).cumsum()))
        tried = some[going[firsts[some] + spans[some]] > going[firsts[some]]]
        owners, rays = ranges(firsts[tried], spans[tried])
        struck, rays = tried[owners], rays % RAYS
        slant = east[rays] * (v - y)[struck] - south[rays] * (u - x)[struck]
        np.minimum.at(depths, rays, turn[struck] / slant)
    return FieldOfView(eye, depths)
