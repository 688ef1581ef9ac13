"""The layouts, behind the one geometry that a rule asks for distance, reach and terrain."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import compress, product, starmap
from typing import ClassVar

from app.world.caching.memo import by_identity
from app.world.geometry.lattice import Lattice
from app.world.geometry.libraries import Shape, shapely
from app.world.geometry.obstacles import Obstacles
from app.world.geometry.sight import look_around
from app.world.geometry.spots import Squares
from app.world.geometry.zones import ZoneMap, area_of, shape
from app.world.scene import Point, Scene, Token, Zone

SQUARES_A_ZONE = 4
"""Across a chasm there is no way on foot to count, and an arrow still flies."""
LONGEST_APPROACH = 20
SLACK = 1e-3
"""Coordinates are rounded, so lengths this close are equal."""


class DistanceUnit(StrEnum):
    ZONE = "zone"
    SQUARE = "square"
    METRE = "metre"


@dataclass(frozen=True)
class Geometry(ABC):
    """On a grid or a free map, zones are only patches of terrain."""

    unit: ClassVar[DistanceUnit]

    scene: Scene
    zones: ZoneMap
    obstacles: Obstacles
    _clear: dict[tuple[Point, int], list[Point]] = field(
        default_factory=dict, init=False, compare=False
    )

    @abstractmethod
    def distance(self, start: Point, end: Point) -> float:
        """In the layout's `unit`, whatever walls there are."""

    @abstractmethod
    def reach(self, start: Point, length: float) -> Shape:
        """Where one move of that length, in the layout's `unit`, can end."""

    def metres(self, start: Point, end: Point) -> float:
        return math.dist(start, end) * self.scene.metres

    def gap(self, one: Token, other: Token, *, straight: bool = False) -> float:
        """In squares, between their edges: 0 for neighbours, however large they are.

        `straight` counts a grid's diagonals at their true length.
        """
        return math.dist(one.point, other.point) - _half_sizes(one, other)

    def snap(self, point: Point, size: float = 1) -> Point:
        """Where a token of that size stands, if it is put down there."""
        return point

    def covered(self, token: Token) -> set[Point]:
        """The middle of each square that it stands on. Without a grid, only its own."""
        return {token.point}

    def cells(self, points: Iterable[Point], side: float = 1) -> Shape:
        """The squares around those points, which come row by row."""
        # One box for each run of squares in a row: uniting them is what takes time.
        runs: list[list[float]] = []
        half = side / 2
        for x, y in points:
            if runs and runs[-1][1] == y - half and 0 < x - runs[-1][2] < side:
                runs[-1][2] = x + half
            else:
                runs.append([x - half, y - half, x + half, y + half])
        return shapely.union_all(list(starmap(shapely.box, runs)), grid_size=0.001)

    def lattice(self, point: Point, size: float) -> Lattice | None:
        """The steps of a token that stands there, if a grid sets them."""
        return None

    def length_of(self, metres: float) -> float:
        """In the unit of a grid or a free map."""
        return metres / self.scene.metres if self.unit is DistanceUnit.SQUARE else metres

    def zone_at(self, point: Point) -> Zone | None:
        return min(self.zones.around(point), key=area_of, default=None)

    def is_clear(self, start: Point, end: Point) -> bool:
        """Whether no wall is in the way. Nobody goes round one by the outside of the scene."""
        return not self.obstacles or (
            self.holds(end) and not self.obstacles.stand_between(start, end)
        )

    def is_in_sight(self, start: Point, end: Point) -> bool:
        """The same for a look or a shot, which a window lets through."""
        return not (self.obstacles and self.obstacles.opaque.stand_between(start, end))

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.scene.width and 0 <= point[1] <= self.scene.height

    def free_spot(self, zone: Zone | None, taken: Iterable[Point]) -> Point:
        return self.zones.free_spot(zone, taken)

    def free_spot_near(
        self, point: Point, taken: Collection[Point], zone: Zone | None = None
    ) -> Point:
        """On the same side of any wall, and in the zone, as long as there is room."""
        spots = self._around(point, LONGEST_APPROACH // 2)
        clear, inside = set(self._clear_around(point, LONGEST_APPROACH // 2)), set(spots)
        if zone and spots:
            inside = set(compress(spots, shapely.intersects_xy(shape(zone.outline), spots)))

        def drawback(spot: Point) -> tuple[bool, bool, float]:
            return spot not in clear, spot not in inside, math.dist(spot, point)

        return next(_free(sorted(spots, key=drawback), _in_squares(taken)), point)

    def approach(self, start: Point, goal: Point, metres: float, taken: Collection[Point]) -> Point:
        """The free spot nearest to the goal that one straight move of that length can reach.

        `taken` is remembered, so it must never be edited.
        """
        squares = min(metres / self.scene.metres, math.dist(start, goal) + 1, LONGEST_APPROACH)

        def drawback(spot: Point) -> tuple[float, ...]:
            left, walked = round(self.metres(spot, goal), 3), self.metres(start, spot)
            return left, walked, round(math.dist(spot, goal), 3), math.dist(spot, start)

        clear = sorted(self._clear_around(start, math.ceil(squares)), key=drawback)
        near = (spot for spot in clear if self.metres(start, spot) <= metres + SLACK)
        return next(_free(near, _kept_in_squares(taken)), start)

    def _clear_around(self, point: Point, squares: int) -> list[Point]:
        """Those of `_around` that a straight move reaches. Offers ask once for each target."""
        clear = self._clear.get((point, squares))
        if clear is None:
            if len(self._clear) > 2 * LONGEST_APPROACH:
                self._clear.clear()
            spots = self._around(point, squares)
            clear = list(compress(spots, self.obstacles.reachable(point, spots)))
            self._clear[point, squares] = clear
        return clear

    def _around(self, point: Point, squares: int) -> list[Point]:
        """The spots of the scene that are a whole number of squares away, and no more than that."""
        steps = range(-squares, squares + 1)
        spots = ((round(point[0] + x, 4), round(point[1] + y, 4)) for y, x in product(steps, steps))
        return list(filter(self.holds, spots))


class ZoneGeometry(Geometry):
    unit = DistanceUnit.ZONE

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
        near = self.zones.within(here, length) if here else ()
        return shapely.GeometryCollection([shape(zone.outline) for _, zone in near])

    def zone_at(self, point: Point) -> Zone | None:
        return self.zones.zone_at(point)


class GridGeometry(Geometry):
    unit = DistanceUnit.SQUARE

    def distance(self, start: Point, end: Point) -> int:
        """A diagonal counts as one square."""
        (column, row), (other_column, other_row) = self.square_of(start), self.square_of(end)
        return max(abs(column - other_column), abs(row - other_row))

    def reach(self, start: Point, length: float) -> Shape:
        return self.cells(self._clear_around(start, int(length + SLACK)))

    def snap(self, point: Point, size: float = 1) -> Point:
        """An even size stands on a corner, and any other in the middle of a square."""
        shift, (left, top) = (squares_across(size) - 1) % 2 / 2, self.scene.offset
        column, row = self.square_of((point[0] + shift, point[1] + shift))
        return round(left + column + 0.5 - shift, 4), round(top + row + 0.5 - shift, 4)

    def covered(self, token: Token) -> set[Point]:
        side, (left, top) = squares_across(token.size), self.scene.offset
        column, row = self.square_of((token.x - (side - 1) / 2, token.y - (side - 1) / 2))
        squares = product(range(column, column + side), range(row, row + side))
        return {(left + x + 0.5, top + y + 0.5) for x, y in squares}

    def lattice(self, point: Point, size: float) -> Lattice:
        return Lattice(self.snap(point, size))

    def metres(self, start: Point, end: Point) -> float:
        return self.distance(start, end) * self.scene.metres

    def gap(self, one: Token, other: Token, *, straight: bool = False) -> float:
        if straight:
            return super().gap(one, other)
        return max(abs(one.x - other.x), abs(one.y - other.y)) - _half_sizes(one, other)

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


class FreeGeometry(Geometry):
    unit = DistanceUnit.METRE

    def distance(self, start: Point, end: Point) -> float:
        return self.metres(start, end)

    def reach(self, start: Point, length: float) -> Shape:
        return look_around(start, self.obstacles, length / self.scene.metres).outline


def squares_across(size: float) -> int:
    return max(1, int(size + 0.5))


def _half_sizes(one: Token, other: Token) -> float:
    return (max(1, one.size) + max(1, other.size)) / 2


def _in_squares(taken: Collection[Point]) -> Squares[Point]:
    return Squares(((point, point) for point in taken), side=1)


_kept_in_squares = by_identity(8)(_in_squares)
"""A fighter's offers ask once for each enemy, with the same collection."""


def _free(spots: Iterable[Point], taken: Squares[Point]) -> Iterator[Point]:
    for spot in spots:
        if all(math.dist(spot, other) > 1 - SLACK for other in taken.about(spot)):
            yield spot
