"""Reads a map that is written as text, with one sign for each square."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise

from app.world.scene import Point, Segment

ROCK = "#"
PILLAR_RADIUS = 0.2


class FloorPlan:
    def __init__(self, text: str) -> None:
        self._rows = [line.split() for line in text.strip().splitlines()]
        self.width, self.height = len(self._rows[0]), len(self._rows)

    def points(self, sign: str) -> list[Point]:
        """The middles of its squares, in reading order."""
        squares = ((x, y, at) for y, row in enumerate(self._rows) for x, at in enumerate(row))
        return [(x + 0.5, y + 0.5) for x, y, at in squares if at == sign]

    def walls(self) -> Iterator[Segment]:
        """Wherever rock meets floor."""
        rock = [[sign == ROCK for sign in row] for row in self._rows]
        yield from ((start, y, end, y) for y, start, end in _borders(rock))
        columns = [list(column) for column in zip(*rock, strict=True)]
        yield from ((x, start, x, end) for x, start, end in _borders(columns))

    def openings(self, sign: str) -> Iterator[Segment]:
        """Across a passage, on the west or south side of each of its squares."""
        for x, y in ((int(x), int(y)) for x, y in self.points(sign)):
            runs_east = self._rows[y - 1][x] == ROCK
            yield (x, y, x, y + 1) if runs_east else (x, y + 1, x + 1, y + 1)


def walls_around(outline: tuple[Point, ...]) -> list[Segment]:
    return [(*start, *end) for start, end in pairwise((*outline, outline[0]))]


def pillar(middle: Point) -> list[Segment]:
    (x, y), angles = middle, (math.tau * (corner + 0.5) / 8 for corner in range(8))
    offsets = ((PILLAR_RADIUS * math.cos(a), PILLAR_RADIUS * math.sin(a)) for a in angles)
    return walls_around(tuple((round(x + u, 2), round(y + v, 2)) for u, v in offsets))


def _borders(lines: list[list[bool]]) -> Iterator[tuple[int, int, int]]:
    """Each stretch along which two neighbouring lines differ: between which, from and to."""
    for between, (one, other) in enumerate(pairwise(lines), 1):
        start = 0
        for (first, second), run in groupby(zip(one, other, strict=True)):
            end = start + len(list(run))
            if first != second:
                yield between, start, end
            start = end
