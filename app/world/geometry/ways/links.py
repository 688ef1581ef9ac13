"""Which moves between the spots of a lattice no obstacle bars.

The obstacles are drawn on a bitmap, three cells thick, so a gap too narrow for a body is shut. A
move is open if its cells are blank, going straight or with a step to one side.
"""

from __future__ import annotations

from functools import cache
from itertools import pairwise

from app.world.geometry.lattice import SIX_WAYS, Lattice, Move
from app.world.geometry.libraries import Floats, Integers, np, ranges
from app.world.geometry.obstacles import swerving
from app.world.scene import Point

ASIDE = (0, 0.375, -0.375, 0.25, -0.25)
"""In moves. Enough for a narrow door that is centred on the line between two squares.

The smaller step fits between a wall and a pillar that stands on a corner of the next square.
"""
BARRED = -1
BATCH = 250_000
"""Cells drawn at once, to bound the memory that long walls take."""


def links_of(lattice: Lattice, first: Integers, shape: tuple[int, int], rows: Floats) -> Integers:
    """By spot, then by move: the rank in `ASIDE` of a way to make it, or `BARRED`.

    The spots are `shape` rows and columns, from the column and the row of `first`. `rows` are the
    obstacles' segments.
    """
    links = np.zeros((shape[0] * shape[1], len(lattice.moves)), dtype=np.int8)
    if not len(rows):
        return np.asarray(links)
    cells = _cells_a_move(lattice)
    margin = 2 * cells
    height, width = ((count - 1) * cells + 2 * margin + 1 for count in shape)
    in_cells = (lattice.spots(rows.reshape(-1, 2)) - first) * cells + margin
    walls = _bitmap(in_cells.reshape(-1, 2, 2), height, width).ravel()
    down, across = (np.arange(count) * cells + margin for count in shape)
    places = (down[:, np.newaxis] * width + across).ravel()
    # Made the other way, a move bends to its other side. The last rank is `BARRED`.
    mirrored = np.array([*(ASIDE.index(-aside) for aside in ASIDE), BARRED])
    for number, move in enumerate(lattice.moves):
        if (back := lattice.moves.index((-move[0], -move[1]))) < number:
            links[:, number] = np.roll(mirrored[links[:, back]], -move[0] - move[1] * shape[1])
            continue
        left = np.arange(len(places))
        for rank, aside in enumerate(ASIDE):
            links[left, number] = rank
            offsets = _track(lattice.at_zero, move, aside) @ (1, width)
            left = left[walls[offsets[:, np.newaxis] + places[left]].any(0)]
        links[left, number] = BARRED
    return np.asarray(links)


def bends(lattice: Lattice, start: Point, end: Point, rank: int) -> tuple[Point, ...]:
    return swerving(start, end, ASIDE[rank] * lattice.spacing)[1:-1] if rank else ()


@cache
def passed_over(lattice: Lattice) -> Integers:
    """By move and by rank, the spot that it bends through: the one in a doorway, say."""

    def middle(move: Move, rank: int) -> Floats:
        x, y = lattice.points(np.array(move, dtype=float)).tolist()
        return np.asarray(np.mean(bends(lattice, (0, 0), (x, y), rank) or [(0, 0)], axis=0))

    middles = [[middle(move, rank) for rank in range(len(ASIDE))] for move in lattice.moves]
    spots: Integers = (lattice.spots(np.array(middles)) * 0.99).round().astype(np.intp)
    return spots


def _cells_a_move(lattice: Lattice) -> int:
    """The side of a hexagon is a narrower gap than that of a square, and takes finer cells."""
    return round((12 if lattice.moves == SIX_WAYS else 8) * lattice.spacing)


@cache
def _track(lattice: Lattice, move: Move, aside: float) -> Integers:
    """The cells that a move goes over, from that of its spot."""
    x, y = lattice.points(np.array(move, dtype=float)).tolist()
    corners = swerving((0, 0), (x, y), aside * lattice.spacing)
    points = np.concatenate([np.linspace(*leg, 32) for leg in pairwise(corners)])
    cells = lattice.spots(points) * _cells_a_move(lattice)
    return np.unique(cells.round().astype(np.intp), axis=0)


def _bitmap(segments: Floats, height: int, width: int) -> Integers:
    starts, spans = segments[:, 0], segments[:, 1] - segments[:, 0]
    spans[spans == 0] = 1e-9
    near, far = -starts / spans, ((width - 1, height - 1) - starts) / spans
    enters, leaves = np.minimum(near, far).max(1).clip(0), np.maximum(near, far).min(1).clip(max=1)
    inside = enters <= leaves
    starts = (starts + spans * enters[:, np.newaxis])[inside]
    spans = (spans * (leaves - enters)[:, np.newaxis])[inside]
    steps = np.ceil(abs(spans).max(1, initial=1)).astype(np.intp)
    bitmap = np.zeros((height, width), dtype=bool)
    for batch in np.array_split(np.arange(len(steps)), steps.sum() // BATCH + 1):
        owners, step = ranges(np.zeros_like(batch), steps[batch] + 1)
        wall = batch[owners]
        share = step / steps[wall]
        xs, ys = ((starts[wall, axis] + spans[wall, axis] * share).round() for axis in (0, 1))
        bitmap[ys.astype(np.intp), xs.astype(np.intp)] = True
    for thickened in (bitmap, bitmap.T):
        thickened[1:] |= thickened[:-1]
        thickened[:-1] |= thickened[1:]
    return np.asarray(bitmap)
