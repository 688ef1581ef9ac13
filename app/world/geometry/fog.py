"""A scene's fog as cells, each revealed or not. They follow the pixels and tiles of its picture."""

import base64
import math
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from app.cached import cached_property
from app.world.geometry.libraries import Flags, Floats, Integers, Shape, np
from app.world.geometry.scanlines import brushed, enclosed
from app.world.geometry.sight import FieldOfView
from app.world.picture import LONGEST_SIDE, TILE, size_of
from app.world.scene import Point, Scene, Stroke

CELL = 8
"""In pixels. It is a JPEG's block, so no revealed pixel holds a trace of a fogged one."""
CELLS = TILE // CELL
"""Along a tile."""
PIXELS_A_SQUARE = 64
"""Of a scene with no picture."""
WALL_DEPTH = 0.15
"""How far sight goes into an obstacle, in squares, so that the wall itself is seen."""

Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Tile = tuple[int, int]
"""A column and a row."""


class CellSelection(NamedTuple):
    """Some cells of a scene: a window of rows and columns, and which of those in it."""

    window: tuple[slice, slice]
    chosen: Flags


@dataclass(frozen=True)
class Canvas:
    """A scene in pixels."""

    size: tuple[int, int]
    density: tuple[float, float]
    """Pixels in a square, across and down."""

    @staticmethod
    def of(scene: Scene) -> "Canvas":
        if scene.picture:
            width, height = size_of(scene.picture)
        else:
            density = min(PIXELS_A_SQUARE, LONGEST_SIDE / max(scene.width, scene.height))
            width, height = round(scene.width * density), round(scene.height * density)
        return Canvas((width, height), (width / scene.width, height / scene.height))

    @property
    def tiles(self) -> Iterator[Tile]:
        columns, rows = (range(math.ceil(length / TILE)) for length in self.size)
        return product(columns, rows)

    def bounds(self, tile: Tile) -> tuple[float, float, float, float]:
        """Left, top, right and bottom, in squares. The last tiles stop at the scene's edge."""
        (column, row), (width, height), (across, down) = tile, self.size, self.density
        right, bottom = min(width, (column + 1) * TILE), min(height, (row + 1) * TILE)
        return column * TILE / across, row * TILE / down, right / across, bottom / down

    @cached_property
    def middles(self) -> tuple[Floats, Floats]:
        """Of its columns of cells, and of its rows, in squares."""
        xs, ys = (
            (np.arange(math.ceil(length / CELL)) + 0.5) * CELL / density
            for length, density in zip(self.size, self.density, strict=True)
        )
        return xs, ys

    def within(self, area: Shape) -> CellSelection:
        """The cells whose middle is in the area, which no other thread may be using."""
        return self.where(area.bounds, partial(enclosed, area))

    def mark_seen(
        self, cells: Flags, among: Flags, rays: FieldOfView, at_most: float = math.inf
    ) -> None:
        """Sets those of the cells whose middle the rays reach, within that distance."""
        (x, y), (xs, ys), (left, top, right, bottom) = rays.eye, self.middles, rays.bounds
        columns = slice(*xs.searchsorted((max(left, x - at_most), min(right, x + at_most))))
        rows = slice(*ys.searchsorted((max(top, y - at_most), min(bottom, y + at_most))))
        asked = among[rows, columns]
        down, across = asked.nonzero()
        cells[rows, columns][asked] |= rays.sees(xs[columns][across], ys[rows][down], at_most)

    def where(
        self, bounds: tuple[float, ...], test: Callable[[Floats, Floats], Flags]
    ) -> CellSelection:
        (left, top, right, bottom), (xs, ys) = bounds, self.middles
        columns, rows = (
            slice(*xs.searchsorted((left, right))),
            slice(*ys.searchsorted((top, bottom))),
        )
        return CellSelection((rows, columns), test(xs[columns], ys[rows]))


@dataclass(frozen=True)
class FogMask:
    """Whatever lies outside the scene is in the fog."""

    canvas: Canvas
    revealed: Mapping[str, str]

    def mask(self, tile: Tile) -> str:
        """The tile's stored mask, which `cells_of` reads. It is empty when nothing is revealed."""
        return self.revealed.get(_key(tile), "")

    def covers(self, point: Point) -> bool:
        (x, y), (across, down) = point, self.canvas.density
        column, row = math.floor(x * across / CELL), math.floor(y * down / CELL)
        return not cells_of(self.mask((column // CELLS, row // CELLS)))[row % CELLS, column % CELLS]

    def shows(self, xs: Floats, ys: Floats) -> Flags:
        """For many points at once. One on the scene's very edge belongs to its last cell."""
        shown: Flags = self._framed[self._places(xs, ys)]
        return shown

    def bounds_shown(self, cells: CellSelection) -> Bounds | None:
        """Around the middles of those that are revealed, if any is."""
        shown, (xs, ys) = self.cells[cells.window] & cells.chosen, self.canvas.middles
        if not shown.any():
            return None
        xs, ys = xs[cells.window[1]][shown.any(0)], ys[cells.window[0]][shown.any(1)]
        return float(xs[0]), float(ys[0]), float(xs[-1]), float(ys[-1])

    def is_mixed(self, corners: Floats, opposites: Floats) -> Flags:
        """For many rectangles at once, whether each has both fogged and revealed cells."""
        one, other = self._places(*corners.T), self._places(*opposites.T)
        (top, left), (bottom, right) = np.minimum(one, other), np.maximum(one, other) + 1
        sums = self._sums
        revealed = sums[bottom, right] - sums[bottom, left] - sums[top, right] + sums[top, left]
        mixed: Flags = (revealed > 0) & (revealed < (bottom - top) * (right - left))
        return mixed

    @cached_property
    def cells(self) -> Flags:
        """By row, then by column."""
        width, height = (math.ceil(length / CELL) for length in self.canvas.size)
        cells = np.zeros((height, width), dtype=bool)
        for tile in self.canvas.tiles:
            part = cells[_window(tile)]
            part[:] = cells_of(self.mask(tile))[: part.shape[0], : part.shape[1]]
        return cells

    def within(self, area: Shape) -> Flags:
        """The cells whose middle is in the area."""
        return self._among_all(self.canvas.within(area))

    def along(self, stroke: Stroke, radius: float) -> Flags:
        """The cells whose middle is under a round brush that follows the stroke."""
        return brushed(np.array(stroke, dtype=float), radius, *self.canvas.middles)

    def with_walls(self, seen: Flags) -> Flags:
        """Those cells, and a little more, since sight stops just short of the walls themselves."""
        cells = seen.copy()
        for _ in range(round(WALL_DEPTH * min(self.canvas.density) / CELL)):
            cells[1:] |= cells[:-1]
            cells[:-1] |= cells[1:]
            cells[:, 1:] |= cells[:, :-1]
            cells[:, :-1] |= cells[:, 1:]
        return cells

    def masks(self, cells: Flags) -> dict[str, str]:
        """The stored form of those cells. A tile that has not changed keeps its very text."""
        masks = dict(self.revealed)
        changed = cells != self.cells
        for axis, length in enumerate(cells.shape):
            changed = np.logical_or.reduceat(changed, np.arange(0, length, CELLS), axis)
        for column, row in np.argwhere(changed.T).tolist():
            masks[_key((column, row))] = _mask_of(cells[_window((column, row))])
        return {key: mask for key, mask in masks.items() if mask}

    def _among_all(self, some: CellSelection) -> Flags:
        found = np.zeros_like(self.cells)
        found[some.window] = some.chosen
        return found

    def _places(self, xs: Floats, ys: Floats) -> tuple[Integers, Integers]:
        """The row and the column of each point, in `_framed`."""
        (width, height), (across, down) = self.canvas.size, self.canvas.density
        return _place(ys * down, height), _place(xs * across, width)

    @cached_property
    def _framed(self) -> Flags:
        """The cells, in a frame of fog that stands for all that is outside."""
        return np.pad(self.cells, 1)

    @cached_property
    def _sums(self) -> Integers:
        """How many cells of `_framed` are revealed, above and to the left of each corner."""
        sums: Integers = np.pad(self._framed, (1, 0)).astype(np.int32)
        return sums.cumsum(1, out=sums).cumsum(0, out=sums)


@lru_cache(maxsize=1024)
def cells_of(mask: str) -> Flags:
    """A tile's 64 rows of 64 cells, true where revealed. Stored as bits, zlib and base64."""
    bits = zlib.decompress(base64.b64decode(mask)) if mask else bytes(CELLS * CELLS // 8)
    cells = np.unpackbits(np.frombuffer(bits, np.uint8)).reshape(CELLS, CELLS).astype(bool)
    cells.flags.writeable = False
    return cells


def _place(pixels: Floats, length: int) -> Integers:
    inside = (pixels.clip(0, length - 1) / CELL).astype(np.intp)
    place: Integers = inside + (pixels >= 0) + (pixels > length + 1e-6)
    return place


def _mask_of(part: Flags) -> str:
    whole = np.zeros((CELLS, CELLS), dtype=bool)
    whole[: part.shape[0], : part.shape[1]] = part
    packed = zlib.compress(np.packbits(whole).tobytes())
    return base64.b64encode(packed).decode() if part.any() else ""


def _key(tile: Tile) -> str:
    column, row = tile
    return f"{column}-{row}"


def _window(tile: Tile) -> tuple[slice, slice]:
    column, row = tile
    return np.s_[row * CELLS : (row + 1) * CELLS, column * CELLS : (column + 1) * CELLS]
