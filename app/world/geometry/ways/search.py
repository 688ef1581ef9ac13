"""The cheapest way from one point to every spot of a lattice, up to a limit."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import product

from app.world.geometry.lattice import Lattice
from app.world.geometry.libraries import Flags, Floats, Integers, np
from app.world.geometry.ways.footing import Footing
from app.world.geometry.ways.links import BARRED, bends, links_of, passed_over
from app.world.geometry.ways.way import Footstep
from app.world.scene import Point

PREFERENCE = 1e-3
"""Of two ways of as many steps, the straighter is this much cheaper for each square saved."""
TRAP_DETOUR = 6.0
"""In squares, that a mover would walk to avoid each square of a trap."""


class WaySearch:
    """Spots are numbered row by row, in a window whose rim is never entered."""

    def __init__(self, footing: Footing, lattice: Lattice, start: Point, limit: float) -> None:
        self.footing, self.lattice, self.start, self.limit = footing, lattice, start, limit
        self._first, self._shape = self._window()
        self._costs, self.lengths = np.full((2, self._shape[0] * self._shape[1]), math.inf)
        """In squares. A cost also counts the detours that were not made."""
        self._came_from = np.full(len(self._costs), -1, dtype=np.int32)
        self._swerves = np.zeros(len(self._costs), dtype=np.int8)
        self.is_complete = True
        """A higher limit would reach nothing more."""
        self._spread()

    def points(self, spots: Integers) -> Floats:
        rows, columns = np.divmod(spots, self._shape[1])
        return self.lattice.points(np.stack((columns, rows), axis=-1) + self._first).round(4)

    def point(self, spot: int) -> Point:
        x, y = self.points(np.array(spot)).tolist()
        return x, y

    def around(self, point: Point, squares: float) -> Iterator[tuple[int, Point]]:
        """The spots reached within that distance, the cheapest first."""
        spots = self._spots_near(point, squares)
        spots = spots[self._costs[spots] < math.inf]
        spots = spots[self._costs[spots].argsort(kind="stable")]
        return zip(spots.tolist(), map(tuple, self.points(spots).tolist()), strict=True)

    def missed(self, point: Point, squares: float) -> Iterator[Point]:
        """The spots within that distance that were not reached."""
        spots = self._spots_near(point, squares)
        return map(tuple, self.points(spots[self._costs[spots] == math.inf]).tolist())

    def cost(self, spot: int) -> float:
        return float(self._costs[spot])

    def steps_to(self, spot: int) -> list[Footstep]:
        spots = [spot]
        while (last := int(self._came_from[spots[-1]])) >= 0:
            spots.append(last)
        spots.reverse()
        points: list[Point] = list(map(tuple, self.points(np.array(spots)).tolist()))
        legs = zip(points, points[1:], self._swerves[spots[1:]].tolist(), strict=False)
        steps = [Footstep(end, bends(self.lattice, start, end, rank)) for start, end, rank in legs]
        is_on_a_spot = math.dist(points[0], self.start) < 1e-3
        return steps if is_on_a_spot else [Footstep(points[0]), *steps]

    def _window(self) -> tuple[Integers, tuple[int, int]]:
        """Its first column and row, and how many rows and columns it has."""
        scene, most = self.footing.geometry.scene, self.limit // self.lattice.spacing + 1
        corners = np.array(list(product((0, scene.width), (0, scene.height))), dtype=float)
        corners = self.lattice.spots(corners).clip(-most, most)
        first, last = np.floor(corners.min(0)) - 1, np.ceil(corners.max(0)) + 1
        columns, rows = (last - first + 1).astype(int).tolist()
        return first.astype(np.intp), (rows, columns)

    def _spots_near(self, point: Point, squares: float) -> Integers:
        _, spots = self._spots_within(np.array([point], dtype=float), np.array([squares]))
        return spots

    def _spots_within(self, middles: Floats, radii: Floats) -> tuple[Integers, Integers]:
        """Those of many discs: the number of a disc, and that of a spot in it."""
        most = math.ceil(radii.max(initial=0) / self.lattice.spacing * 1.2 + 0.5)
        offsets = np.array(list(product(range(-most, most + 1), repeat=2)))
        spots = self.lattice.spots(middles).round()[:, np.newaxis] + offsets
        apart = np.linalg.norm(self.lattice.points(spots) - middles[:, np.newaxis], axis=-1)
        columns, rows = (spots - self._first).astype(np.intp).transpose(2, 0, 1)
        height, width = self._shape
        inside = (rows > 0) & (rows < height - 1) & (columns > 0) & (columns < width - 1)
        found = inside & (apart < radii[:, np.newaxis])
        return found.nonzero()[0], (rows * width + columns)[found]

    def _detours(self) -> Floats:
        """What it costs to leave each spot. So a way can end on a foe, and never go through it."""
        bystanders, detours = self.footing.bystanders, np.zeros(len(self._costs))
        # Whoever the mover already overlaps cannot hold it where it is.
        apart = np.linalg.norm(bystanders.middles - self.start, axis=1)
        near = np.flatnonzero(
            (apart >= bystanders.radii) & (apart < 1.5 * self.limit + bystanders.radii + 2)
        )
        discs, spots = self._spots_within(bystanders.middles[near], bystanders.radii[near])
        np.maximum.at(detours, spots, np.array(bystanders.detours, dtype=float)[near[discs]])
        if self.footing.traps:
            points = self.points(np.arange(len(detours)))
            detours += TRAP_DETOUR * self.footing.is_trapped(points, [self.start])
        return detours * self.lattice.spacing

    def _spread(self) -> None:
        """Each round tries every move from the spots whose cost has just fallen."""
        footing, lattice, costs, lengths = self.footing, self.lattice, self._costs, self.lengths
        is_known = footing.holds(self.points(np.arange(len(costs)))).reshape(self._shape)
        is_open = np.pad(is_known[1:-1, 1:-1], 1).ravel()
        near = footing.geometry.obstacles.within(self.start, 1.5 * self.limit + 4)
        links, detours = links_of(lattice, self._first, self._shape, near), self._detours()
        moves = np.array(lattice.moves)
        shifts = moves @ (1, self._shape[1])
        aside = passed_over(lattice.at_zero) @ (1, self._shape[1])
        true_lengths = np.linalg.norm(lattice.points(moves) - lattice.origin, axis=1)
        steps = np.ones(len(moves)) if lattice.counts_steps else true_lengths

        front = self._first_spots(is_open)
        while front.size:
            ranks, move = np.nonzero(links[front] != BARRED)
            here = front[ranks]
            there, swerves = here + shifts[move], links[here, move]
            crooked = true_lengths[move] + (swerves > 0) / 2
            detour = np.maximum(detours[here], detours[here + aside[move, swerves]])
            cost = costs[here] + detour + steps[move] + PREFERENCE * crooked
            is_better = is_open[there] & (cost < costs[there] - 1e-9)
            better = np.flatnonzero(is_better & (cost <= self.limit + 0.5))
            self.is_complete &= len(better) == is_better.sum()
            np.minimum.at(costs, there[better], cost[better])
            best = better[cost[better] == costs[there[better]]]
            front, firsts = np.unique(there[best], return_index=True)
            best = best[firsts]
            lengths[front] = lengths[here[best]] + steps[move[best]]
            self._came_from[front], self._swerves[front] = here[best], swerves[best]

    def _first_spots(self, is_open: Flags) -> Integers:
        """The mover's own or, if it stands off the lattice or against a wall, those next to it."""
        footing, lattice, start = self.footing, self.lattice, self.start
        is_settled = math.dist(start, lattice.origin) < 1e-3 and not footing.is_against_a_wall(
            start
        )
        near = self._spots_near(start, 0.01 if is_settled else 1.5 * lattice.spacing).tolist()
        firsts = []
        for spot in near:
            point = self.point(spot)
            if is_settled or (is_open[spot] and footing.can_step(start, point)):
                apart = math.dist(start, point)
                length = footing.geometry.distance(start, point) if lattice.counts_steps else apart
                self.lengths[spot], self._costs[spot] = length, length + PREFERENCE * apart
                firsts.append(spot)
        return np.array(firsts, dtype=np.intp)
