"""The three layouts, behind the one geometry that a rule asks for distance, reach and terrain."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import compress, product
from typing import ClassVar

from app.world.geometry.libraries import Shape, shapely
from app.world.geometry.obstacles import Obstacles
from app.world.geometry.sight import look_around
from app.world.geometry.zones import ZoneMap, shape
from app.world.scene import Layout, Point, Scene, Zone

SQUARES_A_ZONE = 4
"""Across a chasm there is no way on foot to count, and an arrow still flies."""
LONGEST_APPROACH = 20
SLACK = 1e-3
"""Coordinates are rounded, so lengths this close are equal."""


class Unit(StrEnum):
    ZONE = "zone"
    SQUARE = "square"
    METRE = "metre"


@dataclass(frozen=True)
class Geometry(ABC):
    """On a grid or a free map, zones are only patches of terrain."""

    unit: ClassVar[Unit]

    scene: Scene
    zones: ZoneMap
    obstacles: Obstacles

    @abstractmethod
    def distance(self, start: Point, end: Point) -> float:
        """In the layout's `unit`, whatever walls there are."""

    @abstractmethod
    def reach(self, start: Point, length: float) -> Shape:
        """Where one move of that length, in the layout's `unit`, can end."""

    def metres(self, start: Point, end: Point) -> float:
        return math.dist(start, end) * self.scene.metres

    def length_of(self, metres: float) -> float:
        """In the unit of a grid or a free map."""
        return metres / self.scene.metres if self.unit is Unit.SQUARE else metres

    def zone_at(self, point: Point) -> Zone | None:
        zone = self.zones.zone_at(point)
        return zone if zone and shapely.intersects_xy(shape(zone.outline), *point) else None

    def is_clear(self, start: Point, end: Point) -> bool:
        """Whether no wall is in the way. Nobody goes round one by the outside of the scene."""
        return not self.obstacles or (
            self.holds(end) and not self.obstacles.stand_between(start, end)
        )

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.scene.width and 0 <= point[1] <= self.scene.height

    def free_spot(self, zone: Zone | None, taken: Iterable[Point]) -> Point:
        return self.zones.free_spot(zone, taken)

    def free_spot_near(
        self, point: Point, taken: Collection[Point], zone: Zone | None = None
    ) -> Point:
        """On the same side of any wall, and in the zone, as long as there is room."""
        spots = self._around(point, LONGEST_APPROACH // 2)
        clear = dict(zip(spots, self.obstacles.reachable(point, spots), strict=True))
        outline = shape(zone.outline) if zone else None

        def drawback(spot: Point) -> tuple[bool, bool, float]:
            outside = outline is not None and not shapely.intersects_xy(outline, *spot)
            return not clear[spot], outside, math.dist(spot, point)

        return next(_free(sorted(spots, key=drawback), taken), point)

    def approach(self, start: Point, goal: Point, metres: float, taken: Collection[Point]) -> Point:
        """The free spot nearest to the goal that one straight move of that length can reach."""
        squares = min(metres / self.scene.metres, math.dist(start, goal) + 1, LONGEST_APPROACH)
        spots = self._around(start, math.ceil(squares))
        clear = sorted(
            compress(spots, self.obstacles.reachable(start, spots)),
            key=lambda spot: (round(math.dist(spot, goal), 3), math.dist(spot, start)),
        )
        near = (spot for spot in clear if self.metres(start, spot) <= metres + SLACK)
        return next(_free(near, taken), start)

    def _around(self, point: Point, squares: int) -> list[Point]:
        """The spots of the scene that are a whole number of squares away, and no more than that."""
        steps = range(-squares, squares + 1)
        spots = ((round(point[0] + x, 4), round(point[1] + y, 4)) for y, x in product(steps, steps))
        return list(filter(self.holds, spots))


class Zones(Geometry):
    unit = Unit.ZONE

    def distance(self, start: Point, end: Point) -> int:
        here, there = self.zone_at(start), self.zone_at(end)
        if here is None or there is None:
            return 0
        if (route := self.zones.route(here, there)) is not None:
            return len(route)
        apart = shape(here.outline).centroid.distance(shape(there.outline).centroid)
        return max(1, round(apart / SQUARES_A_ZONE))

    def reach(self, start: Point, length: float) -> Shape:
        here = self.zone_at(start)
        routes = ((z, self.zones.route(here, z)) for z in self.zones.zones.values() if here)
        near = (zone for zone, route in routes if route is not None and len(route) <= length)
        return shapely.GeometryCollection([shape(zone.outline) for zone in near])

    def zone_at(self, point: Point) -> Zone | None:
        return self.zones.zone_at(point)


class Grid(Geometry):
    unit = Unit.SQUARE

    def distance(self, start: Point, end: Point) -> int:
        """A diagonal counts as one square."""
        (column, row), (other_column, other_row) = self.square_of(start), self.square_of(end)
        return max(abs(column - other_column), abs(row - other_row))

    def reach(self, start: Point, length: float) -> Shape:
        middles = self._around(start, int(length + SLACK))
        clear = compress(middles, self.obstacles.reachable(start, middles))
        squares = (shapely.box(x - 0.5, y - 0.5, x + 0.5, y + 0.5) for x, y in clear)
        return shapely.union_all(list(squares), grid_size=0.001)

    def metres(self, start: Point, end: Point) -> float:
        return self.distance(start, end) * self.scene.metres

    def free_spot(self, zone: Zone | None, taken: Iterable[Point]) -> Point:
        return self.free_spot_near(super().free_spot(zone, ()), list(taken), zone)

    def square_of(self, point: Point) -> tuple[int, int]:
        """Its column and row, from 0 for the first whole square."""
        left, top = self.scene.offset
        return math.floor(point[0] - left + SLACK / 4), math.floor(point[1] - top + SLACK / 4)

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows, with those that the picture's edges cut."""
        left, top = self.scene.offset
        columns, rows = self.square_of((self.scene.width - SLACK, self.scene.height - SLACK))
        return columns + 1 + (left > SLACK), rows + 1 + (top > SLACK)

    def _around(self, point: Point, squares: int) -> list[Point]:
        (column, row), (left, top) = self.square_of(point), self.scene.offset
        return super()._around((left + column + 0.5, top + row + 0.5), squares)


class Free(Geometry):
    unit = Unit.METRE

    def distance(self, start: Point, end: Point) -> float:
        return self.metres(start, end)

    def reach(self, start: Point, length: float) -> Shape:
        return look_around(start, self.obstacles, length / self.scene.metres).outline


def _free(spots: Iterable[Point], taken: Collection[Point]) -> Iterator[Point]:
    return (spot for spot in spots if all(math.dist(spot, other) > 1 - SLACK for other in taken))


LAYOUTS: dict[Layout, type[Geometry]] = {Layout.ZONES: Zones, Layout.GRID: Grid, Layout.FREE: Free}
