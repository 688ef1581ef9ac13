"""The layers that follow a scene's tiles: its picture and its fog."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from app.referee.view.seat_view import View
from app.web.board.paths import UNIT
from app.web.rendering.picture_links import mask_for, tile_link
from app.world.geometry.fog import CELL, CELLS, Canvas, FogMask, cells_of
from app.world.geometry.libraries import Flags, Integers, np, shapely
from app.world.picture import TILE
from app.world.scene import Scene

Box = tuple[float, float, float, float]

HATCHING = 0.3
"""In squares."""
FINEST_HAZE = 0.05
"""In squares. A sharp picture has tiny cells, and its fog should look as soft as any other."""


@dataclass(frozen=True, slots=True)
class PictureTile:
    """A tile of the picture."""

    name: str
    box: Box
    link: str


@dataclass(frozen=True, slots=True)
class FogTile:
    """The fog of one tile, in cells from the tile's own corner."""

    name: str
    corner: str
    mask: str
    size: tuple[int, int]
    """Its columns and rows."""

    @property
    def path(self) -> str:
        """A page that has an equal tile does not ask for it."""
        return _outline(self.mask, *self.size)


@dataclass(frozen=True, slots=True)
class DrawnFog:
    tiles: list[FogTile]
    scale: str
    """From cells to the map's units."""
    haze: float
    """The width of each step by which it thins out, in cells."""
    seen: Box | None
    """Around all that is revealed, for a seat that sees nothing else."""
    hatching: float = 0
    """The gap between its lines, in cells. They tell the GM what was never seen from the shade."""


def picture_tiles(view: View, scene: Scene) -> list[PictureTile]:
    """Without those that are all fog: there is nothing to fetch."""
    canvas = Canvas.of(scene)
    return [
        PictureTile(
            "{}-{}".format(*tile), _rounded(canvas.bounds(tile)), tile_link(view, scene, tile)
        )
        for tile in canvas.tiles
        if scene.picture and not scene.talk and mask_for(view, scene, tile) != ""
    ]


def fog(view: View, scene: Scene) -> DrawnFog | None:
    mask = view.campaign.fog_mask_of(scene)
    if mask is None or scene.talk:
        return None
    rows, columns = mask.cells.shape
    tiles = [
        FogTile(
            f"{column}-{row}",
            f"{left} {top}",
            mask.mask((column, row)),
            (min(CELLS, columns - left), min(CELLS, rows - top)),
        )
        for column, row in mask.canvas.tiles
        for left, top in [(column * CELLS, row * CELLS)]
    ]
    gap = CELLS / math.ceil(TILE / (HATCHING * min(mask.canvas.density)))  # Tiles must join.
    return DrawnFog(
        tiles=tiles,
        scale=" ".join(f"{UNIT * CELL / density:.6g}" for density in mask.canvas.density),
        haze=round(max(0.8, FINEST_HAZE * min(mask.canvas.density) / CELL), 2),
        seen=None if view.seat.is_gm else _around_the_revealed(mask),
        hatching=round(gap, 4) if view.seat.is_gm and scene.has_sight else 0,
    )


@lru_cache(maxsize=2048)
def _outline(mask: str, columns: int, rows: int) -> str:
    """It cuts across the cells' steps, straying by a cell at most. Its stroke covers that much."""
    corners, numbers = _rings(~cells_of(mask)[:rows, :columns])
    if not numbers:
        return ""
    rings = shapely.multilinestrings(np.asarray(shapely.linestrings(corners, indices=numbers)))
    simpler = shapely.get_parts(shapely.simplify(rings, 1))
    figures = list(map(str, shapely.get_coordinates(simpler).astype(int).ravel().tolist()))
    ends = (2 * shapely.get_num_coordinates(simpler)).cumsum().tolist()
    return "".join(f"M{' '.join(figures[start : end - 2])}Z" for start, end in pairwise((0, *ends)))


def _rings(cells: Flags) -> tuple[Integers, list[int]]:
    """The corners of the closed lines around those cells, and the number of the line of each.

    In a row, the corners are joined two by two, and so they are in a column. Where two cells
    meet by a point, there are two corners.
    """
    framed = np.zeros(np.add(cells.shape, 2), dtype=np.int8)
    framed[1:-1, 1:-1] = cells
    turns = abs(np.diff(np.diff(framed, axis=0))).astype(np.intp)
    ys, xs = (np.repeat(each, turns[turns > 0]) for each in np.nonzero(turns))
    by_column = xs.argsort(kind="stable")
    under = dict(
        zip(by_column.tolist(), by_column.reshape(-1, 2)[:, ::-1].ravel().tolist(), strict=True)
    )
    order: list[int] = []
    numbers: list[int] = []
    for first in range(0, len(xs), 2):
        ring: list[int] = []
        corner = first
        while under.pop(corner, None) is not None:
            ring += corner, corner ^ 1
            corner = under.pop(corner ^ 1)
        if ring:
            order += *ring, first
            numbers += [numbers[-1] + 1 if numbers else 0] * (len(ring) + 1)
    return np.column_stack((xs, ys))[order], numbers


def _around_the_revealed(mask: FogMask) -> Box | None:
    if not mask.cells.any():
        return None
    xs, ys = (np.flatnonzero(mask.cells.any(axis)) * CELL for axis in (0, 1))
    across, down = mask.canvas.density
    return _rounded(
        (xs[0] / across, ys[0] / down, (xs[-1] + CELL) / across, (ys[-1] + CELL) / down)
    )


def _rounded(box: Box) -> Box:
    left, top, right, bottom = (round(float(length), 4) for length in box)
    return left, top, right, bottom
