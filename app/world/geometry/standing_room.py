"""Where a token can be put down without covering another."""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator
from itertools import product

from app.world.geometry.lattice import Lattice
from app.world.geometry.layouts import SLACK, Geometry
from app.world.scene import Point, Token, Zone


def overlaps(geometry: Geometry, token: Token, others: Iterable[Token]) -> bool:
    return any(
        math.dist(token.point, other.point) < token.size + other.size + 2
        and geometry.gap(token, other) < -SLACK
        for other in others
    )


def standing_room(
    geometry: Geometry,
    token: Token,
    others: Iterable[Token],
    zone: Zone | None = None,
    *,
    beyond_walls: bool = True,
) -> Point:
    """Its own point if it fits there, or else the nearest where it does, within the `zone`.

    It goes beyond a wall only once its side is full. With no room at all, it stays where it is.
    """
    crowd = [other for other in others if other.id != token.id]
    start = token.point if token.size <= 1 else _snapped(geometry, token)

    def fits(spot: Point) -> bool:
        there = token.but(x=spot[0], y=spot[1])
        if overlaps(geometry, there, crowd):
            return False
        squares = geometry.covered(there) if token.size > 1 else ()
        return all(geometry.holds(each) and geometry.is_clear(spot, each) for each in squares)

    def allows(_: Point, end: Point) -> bool:
        return geometry.holds(end) and (zone is None or geometry.zone_at(end) == zone)

    def is_open(begin: Point, end: Point) -> bool:
        return allows(begin, end) and geometry.is_clear(begin, end)

    if fits(start):
        return start
    lattice = geometry.lattice(start, token.size) or Lattice.fine(start)
    for can_step in (is_open, allows) if beyond_walls else (is_open,):
        if spot := next(filter(fits, _outwards(lattice, can_step)), None):
            return spot
    return start


def _snapped(geometry: Geometry, token: Token) -> Point:
    """A large token may stand on a corner of its square, unless a wall runs through it."""
    shifts = product((0, -0.5, 0.5), repeat=2)
    spots = (geometry.snap((token.x + x, token.y + y), token.size) for x, y in shifts)
    return next((spot for spot in spots if geometry.is_clear(token.point, spot)), token.point)


def _outwards(lattice: Lattice, can_step: Callable[[Point, Point], bool]) -> Iterator[Point]:
    """The spots that steps lead to, from the nearest."""
    (left, top), across, down = lattice.origin, lattice.across, lattice.down
    frontier, reached = [(0.0, 0, 0, lattice.origin)], {(0, 0)}
    while frontier:
        _, column, row, here = heapq.heappop(frontier)
        yield here
        for east, south in lattice.moves:
            x, y = column + east, row + south
            spot = (
                round(left + x * across[0] + y * down[0], 4),
                round(top + x * across[1] + y * down[1], 4),
            )
            if (x, y) not in reached and can_step(here, spot):
                reached.add((x, y))
                heapq.heappush(frontier, (math.dist(spot, lattice.origin), x, y, spot))
