"""The chance of winning a whole fight against one enemy, summed over every way that it can go.

Only three numbers change in a duel: the two Endurances, and the lead that grave wounds have given
one side. All the probability starts in one cell of that grid, and each assault shares it out
among sixteen others, until it has run off an edge, where somebody is dead. Nothing is sampled.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from app.games.xhoromag.combat.assault import damage
from app.games.xhoromag.combat.grave_wounds import THRESHOLD, WEAKNESS_PENALTY, grave_wound
from app.games.xhoromag.combat.melee import Melee
from app.world.text import total

MOST_CELLS = 6_000_000
MOST_WORK = 1_000_000
"""Pages are drawn on the event loop, so a fight that needs more gets no figure yet.

The unit is one state shared out. Looking at a cell, and starting a wave, are counted in it too.
"""
CELLS_PER_UNIT, UNITS_PER_WAVE = 25, 250
NEGLIGIBLE = 1e-20
"""States that are this unlikely are dropped. All of them together are below 1e-12."""

Cells = NDArray[np.intp]


@dataclass(frozen=True, slots=True)
class Chances:
    win: float
    tie: float
    """Both still stand: at the limit of assaults, or because neither can hurt the other."""
    lose: float


@lru_cache(maxsize=256)
def chances_of(melee: Melee) -> Chances | None:
    """Against the enemy being faced, as if it were alone. None if it would take too long."""
    duel = _Duel(replace(melee, enemies=(melee.enemy,), facing=0))
    return duel.played() if duel.size <= MOST_CELLS else None


class _Duel:
    """The grid's axes are her Endurance, the enemy's, and the advantage before weakness.

    Each Endurance has a margin below 1, wide enough for the hardest blow to land in.
    """

    def __init__(self, melee: Melee) -> None:
        self.melee = melee
        heroine, enemy = melee.heroine, melee.enemy
        self.own, self.theirs = heroine.endurance, enemy.endurance
        self.left = melee.limit - melee.fought if melee.limit else None
        self.start = total(heroine.training) - heroine.wounds - total(enemy.training) + enemy.wounds
        self.advantages = self._advantages()
        around = range(
            self.advantages[0] - WEAKNESS_PENALTY, self.advantages[-1] + WEAKNESS_PENALTY + 1
        )
        cells = [melee.table.band(advantage).cells for advantage in around]
        effects = {cell: self._effect(cell) for row in cells for cell in row}
        self.effects = np.array([[effects[cell] for cell in row] for row in cells])
        self.margins = [max(1, int(self.effects[..., side].max())) for side in (0, 1)]
        self.shape = self.margins[0] + self.own, self.margins[1] + self.theirs, len(self.advantages)
        self.size = self.shape[0] * self.shape[1] * self.shape[2]

    def _effect(self, cell: int) -> tuple[int, int, int]:
        """What each side loses, and how the advantage moves."""
        heroine, enemy = self.melee.heroine, self.melee.enemy
        dealt = damage(cell, heroine, enemy) if cell > 0 else 0
        taken = damage(cell, enemy, heroine) if cell < 0 else 0
        swing = grave_wound(dealt) - grave_wound(taken)
        return min(taken, self.own), min(dealt + heroine.psychic, self.theirs), swing

    def _advantages(self) -> range:
        """Those that the fight can reach. Past the table's end for good, they are all alike."""
        falls, rises = self.own // THRESHOLD, self.theirs // THRESHOLD
        spans = [band.span for band in self.melee.table.bands]
        ends = [int(end) for span in spans for end in (span.low, span.high) if abs(end) != np.inf]
        lowest = max(self.start - falls, min(self.start, min(ends) - 1 - WEAKNESS_PENALTY - rises))
        highest = min(self.start + rises, max(self.start, max(ends) + 1 + WEAKNESS_PENALTY + falls))
        return range(lowest, highest + 1)

    def played(self) -> Chances | None:
        grid = np.zeros(self.shape)
        grid[-1, -1, self.advantages.index(self.start)] = 1
        mass, (jumps, shares), work = grid.reshape(-1), self._moves(), 0
        rows = self._rows()
        for looked_at, cells in self._waves(mass):
            work += len(cells) + looked_at // CELLS_PER_UNIT + UNITS_PER_WAVE
            if work > MOST_WORK:
                return None
            pair, advantage = np.divmod(cells, self.shape[2])
            row = rows[pair] + advantage
            held, mass[cells] = mass[cells], 0
            arrivals = jumps.take(row, axis=0) + cells[:, None]
            np.add.at(mass, arrivals.ravel(), (shares.take(row, axis=0) * held[:, None]).ravel())
        dead, beaten = self.margins
        standing = grid[dead:, beaten:]
        parts = grid[dead:, :beaten], standing[standing > NEGLIGIBLE], grid[:dead]
        return Chances(*(float(part.sum()) for part in parts))

    def _moves(self) -> tuple[Cells, NDArray[np.float64]]:
        """By weakness and advantage: how far along the grid each number leads, and its chance."""
        _, width, depth = self.shape
        here, jumps = np.arange(depth)[:, None], []
        for she_is_weak, it_is_weak in product((0, 1), repeat=2):
            first = WEAKNESS_PENALTY * (1 + it_is_weak - she_is_weak)
            taken, dealt, swing = np.moveaxis(self.effects[first : first + depth], 2, 0)
            moved = np.clip(here + swing, 0, depth - 1) - here
            jumps.append(moved - (taken * width + dealt) * depth)
        jump = np.concatenate(jumps)
        counted = np.ones_like(jump, dtype=bool)
        if self.left is None:
            # With no limit, an assault that changes nothing is as good as not fought.
            counted = (jump != 0) | ~jump.any(axis=1, keepdims=True)
        return jump, counted / counted.sum(axis=1, keepdims=True)

    def _rows(self) -> Cells:
        """For each pair of Endurances, where its weaknesses begin in `_moves`."""
        own, theirs = (
            np.arange(1 - margin, most + 1) < THRESHOLD
            for margin, most in zip(self.margins, (self.own, self.theirs), strict=True)
        )
        rows: Cells = (2 * own[:, None] + theirs).ravel() * self.shape[2]
        return rows

    def _waves(self, mass: NDArray[np.float64]) -> Iterator[tuple[int, Cells]]:
        """The cells to share out together, each time with how many were looked at to find them."""
        height, width, depth = self.shape
        by_pair = mass.reshape(-1, depth)
        own, theirs = np.arange(self.margins[0], height), np.arange(self.margins[1], width)

        def live(pairs: Cells) -> tuple[int, Cells]:
            pair, advantage = np.nonzero(by_pair.take(pairs, axis=0) > NEGLIGIBLE)
            return len(pairs) * depth, pairs[pair] * depth + advantage

        if self.left is not None:
            for fought in range(self.left):
                hers, its = (-1 - fought * hardest for hardest in self.margins)
                yield live((own[hers:, None] * width + theirs[its:]).ravel())
            return
        # Endurance only falls, so a diagonal is complete once those above it are shared out.
        for both in range(height + width - 2, sum(self.margins) - 1, -1):
            crossed = own[(both - own >= theirs[0]) & (both - own < width)]
            yield live(crossed * width + both - crossed)
