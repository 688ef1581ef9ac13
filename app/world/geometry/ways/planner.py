"""The ways that one mover can take from where it stands."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from app.cached import cached_property
from app.world.geometry.lattice import Lattice
from app.world.geometry.layouts import LONGEST_APPROACH, SLACK, DistanceUnit, Geometry
from app.world.geometry.libraries import Shape, np
from app.world.geometry.ways.bystanders import SHORT_DETOUR
from app.world.geometry.ways.footing import Footing
from app.world.geometry.ways.search import WaySearch
from app.world.geometry.ways.way import Footstep, Way, steps_along
from app.world.scene import Point, Token

LIMITS = (14, 32, 80, 170, 300)
"""In spots, of ever wider searches. A way that is not straight is no longer than the last."""
LONGEST_REACH = 40
CONTACT = 0.45
"""Between the edges of two tokens that stand side by side, a grid's diagonal included."""


@dataclass(frozen=True, eq=False)
class Planner:
    footing: Footing
    mover: Token
    _searches: dict[tuple[Lattice, float], WaySearch] = field(default_factory=dict, init=False)

    def way_to(self, goal: Point) -> Way | None:
        """The shortest that is open."""
        geometry = self._geometry
        if self.footing.fog and self.footing.fog.covers(goal):
            return None
        if geometry.unit is DistanceUnit.ZONE and not geometry.obstacles:
            return self.leap(goal)
        if geometry.obstacles and not geometry.holds(goal):
            return None
        return self._straight(goal) or self._searched(goal)

    def leap(self, goal: Point) -> Way:
        """In one step, whatever is in the way."""
        return self._way([Footstep(goal)])

    def towards(self, goal: Point, metres: float, size: float | None = 1) -> Way:
        """As far as that length goes, to the side of something of that size or, with none, to the
        point itself. It ends where there is room, which may be where it starts.
        """
        geometry = self._geometry
        beside = (max(1, self.mover.size) + max(1, size)) / 2 + CONTACT if size else 0.75
        spot = geometry.approach(self.mover.point, goal, metres, self._taken)
        spot = spot if spot == self.mover.point else geometry.snap(spot, self.mover.size)
        straight = self._straight(spot) if geometry.is_clear(spot, goal) else None
        straight = straight and self.within(straight, metres)
        if straight and self._is_best(straight, goal, metres, beside, size):
            return straight
        way = self._to_the_side_of(goal, beside, size) or straight or self.way_to(goal)
        return self.within(way or self._straight(spot) or self._way([]), metres)

    def within(self, way: Way, metres: float) -> Way:
        """As much of it as that length allows, back to where there is room to stop."""
        return self.last_stop(way, len(way.within(metres).steps))

    def last_stop(self, way: Way, at_most: int) -> Way:
        """The longest part of it, of no more steps than that, that ends where there is room."""
        return next(self._stops(way, range(at_most, 0, -1)), way.first(0))

    def first_stop(self, way: Way, at_least: int) -> Way:
        return next(self._stops(way, range(at_least, len(way.steps))), way)

    def reach(self, length: float) -> Shape:
        """Where a move of that length, in the geometry's unit, can end."""
        geometry, start = self._geometry, self.mover.point
        if geometry.unit is DistanceUnit.ZONE or not (self._grid or geometry.obstacles):
            return geometry.reach(start, length)
        squares = length if self._grid else length / geometry.scene.metres
        search = self._search(self._lattices[0], min(squares + 2 * SHORT_DETOUR, LONGEST_REACH))
        if self._grid:
            spots = search.points(np.flatnonzero(search.lengths <= squares + SLACK))
            return geometry.cells(map(tuple, spots.tolist()))
        spots = search.points(np.flatnonzero(search.lengths <= squares - 0.25))
        round_corners = geometry.cells(map(tuple, spots.tolist()), search.lattice.spacing)
        return geometry.reach(start, length).simplify(0.02, preserve_topology=False) | round_corners

    @property
    def _geometry(self) -> Geometry:
        return self.footing.geometry

    @cached_property
    def _grid(self) -> Lattice | None:
        return self._geometry.lattice(self.mover.point, self.mover.size)

    @cached_property
    def _lattices(self) -> list[Lattice]:
        """The fine one also finds a passage that lies across the lines of a grid."""
        return list(filter(None, (self._grid, Lattice.fine(self.mover.point))))

    @cached_property
    def _taken(self) -> list[Point]:
        return [
            at for token in self.footing.bystanders.tokens for at in self._geometry.covered(token)
        ]

    def _way(self, steps: Sequence[Footstep]) -> Way:
        return Way(self._geometry, self.mover.point, tuple(steps))

    def _stops(self, way: Way, counts: range) -> Iterator[Way]:
        for steps in counts:
            part = self._ending_on_the_grid(way.first(steps)) if steps < len(way.steps) else way
            if part and self.footing.bystanders.has_room(part.end):
                yield part

    def _ending_on_the_grid(self, way: Way) -> Way | None:
        """A way through a passage that lies across a grid leaves its squares."""
        *steps, last = way.steps
        spot = self._geometry.snap(last.point, self.mover.size)
        if math.dist(spot, last.point) < SLACK:
            return way
        is_open = (
            self.footing.can_step(last.point, spot) and self.footing.holds(np.array([spot]))[0]
        )
        return self._way([*steps, Footstep(spot, (*last.via, last.point))]) if is_open else None

    def _straight(self, goal: Point) -> Way | None:
        geometry, start = self._geometry, self.mover.point
        if goal == start:
            return self._way([])
        *steps, last = self._steps_along(start, goal)
        way = self._way([*(Footstep(geometry.snap(at, self.mover.size)) for at, _ in steps), last])
        is_open = self.footing.is_open(way.points, (start, goal), self._grid is not None)
        return way if is_open and way.length <= geometry.distance(start, goal) + SLACK else None

    def _steps_along(self, start: Point, end: Point) -> list[Footstep]:
        squares = self._geometry.distance(start, end) if self._grid else math.dist(start, end)
        return steps_along(start, end, math.ceil(squares - SLACK))

    def _searched(self, goal: Point) -> Way | None:
        for lattice in self._lattices:
            for search in self._widening(lattice, goal):
                if steps := self._steps_to(search, goal):
                    return self._way(steps) if lattice.counts_steps else self._pulled_taut(steps)
        return None

    def _widening(self, lattice: Lattice, goal: Point) -> Iterator[WaySearch]:
        at_least = math.dist(self.mover.point, goal) / (math.sqrt(2) if lattice.counts_steps else 1)
        limits = [spots * lattice.spacing for spots in LIMITS]
        for limit in limits[bisect_left(limits, at_least + SHORT_DETOUR) :]:
            yield (search := self._search(lattice, limit))
            if search.is_complete:
                return

    def _search(self, lattice: Lattice, limit: float) -> WaySearch:
        if (lattice, limit) not in self._searches:
            self._searches[lattice, limit] = WaySearch(
                self.footing, lattice, self.mover.point, limit
            )
        return self._searches[lattice, limit]

    def _steps_to(self, search: WaySearch, goal: Point) -> list[Footstep]:
        """Off the lattice, or against a wall, the goal is one short step from a spot."""
        for spot, _ in search.around(goal, SLACK):
            *steps, last = search.steps_to(spot) or [Footstep(goal)]
            return [*steps, last._replace(point=goal)]
        is_a_spot = search.lattice.counts_steps and (
            math.dist(goal, self._geometry.snap(goal, self.mover.size)) < SLACK
        )
        if is_a_spot and not self.footing.is_against_a_wall(goal):
            return []
        ends = self.mover.point, goal
        near = (
            (search.cost(spot) + math.dist(point, goal), spot)
            for spot, point in search.around(goal, 1.5 * search.lattice.spacing)
            if self.footing.can_step(point, goal)
            and not self.footing.bystanders.is_met(np.array([point]), ends)
        )
        best = min(near, default=None)
        return [*search.steps_to(best[1]), Footstep(goal)] if best else []

    def _pulled_taut(self, steps: Sequence[Footstep]) -> Way:
        """A fine lattice's way zigzags. Each pass cuts the corners that can be cut."""
        corners = self._way(steps).track
        ends = corners[0], corners[-1]
        for _ in range(2):
            points = [corners[0]]
            for start, end in pairwise(corners):
                count = math.ceil(12 * math.dist(start, end))
                points += (step.point for step in steps_along(start, end, count))
            corners = self._corners(points, ends)[::-1]
        return self._way([step for leg in pairwise(corners) for step in self._steps_along(*leg)])

    def _corners(self, points: list[Point], ends: Sequence[Point]) -> list[Point]:
        """From each, straight to about the furthest point that can be reached so."""
        corners, here = [points[0]], 0
        while here < len(points) - 1:
            there, stride = here + 1, 16
            while stride and there < len(points) - 1:
                further = min(there + stride, len(points) - 1)
                if self.footing.is_open((points[here], points[further]), ends, on_grid=False):
                    there, stride = further, 2 * stride
                else:
                    stride = stride // 4 or stride // 2
            corners.append(points[here := there])
        return corners

    def _is_best(
        self, way: Way, goal: Point, metres: float, beside: float, size: float | None
    ) -> bool:
        """It arrives, or it spends its whole length on getting nearer."""
        geometry, side = self._geometry, self._geometry.scene.metres
        gained = geometry.metres(way.start, goal) - geometry.metres(way.end, goal)
        is_all_gain = gained / side > min(metres / side, LONGEST_APPROACH) - 1 + SLACK
        return is_all_gain or (
            math.dist(way.end, goal) <= beside and self._touches(way.end, goal, size)
        )

    def _touches(self, point: Point, goal: Point, size: float | None) -> bool:
        """Large tokens on hexagons are not round, so being near enough does not settle it."""
        own = self.mover.but(x=point[0], y=point[1])
        return self._geometry.gap(own, own.but(x=goal[0], y=goal[1], size=size or 1)) <= CONTACT

    def _to_the_side_of(self, goal: Point, beside: float, size: float | None) -> Way | None:
        """If the near side is taken, one wider search looks for a way round to the far side."""
        has_room, is_going_round = self.footing.bystanders.has_room, False

        def faces(point: Point) -> bool:
            return self._touches(point, goal, size) and self._geometry.is_clear(point, goal)

        for search in self._widening(self._lattices[0], goal):
            facing = [(spot, at) for spot, at in search.around(goal, beside) if faces(at)]
            for spot, point in facing:
                if has_room(point):
                    steps = search.steps_to(spot)
                    return self._way(steps) if self._grid or not steps else self._pulled_taut(steps)
            if facing:
                far_side = (at for at in search.missed(goal, beside) if has_room(at) and faces(at))
                if is_going_round or not any(far_side):
                    return None
                is_going_round = True
        return None
