"""A scene's fog as cells, each revealed or not. They follow the pixels and tiles of its picture."""

import base64
import math
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

from app.world.geometry.libraries import Flags, Floats, Shape, np, shapely
from app.world.geometry.sight import Sight
from app.world.picture import LONGEST_SIDE, TILE, size_of
from app.world.scene import Point, Scene

CELL = 8
"""In pixels. It is a JPEG's block, so no revealed pixel holds a trace of a fogged one."""
CELLS = TILE // CELL
"""Along a tile."""
PIXELS_A_SQUARE = 64
"""Of a scene with no picture."""
WALL_DEPTH = 0.15
"""How far sight goes into an obstacle, in squares, so that the wall itself is seen."""

Tile = tuple[int, int]
"""A column and a row."""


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


@dataclass(frozen=True)
class Mist:
    """Whatever lies outside the scene is in the fog."""

    canvas: Canvas
    revealed: Mapping[str, str]

    def mask(self, tile: Tile) -> str:
        """The tile's stored mask, which `cells_of` reads. It is empty when nothing is revealed."""
        return self.revealed.get(_key(tile), "")

    def covers(self, point: Point) -> bool:
        column, row = (
            math.floor(p * d / CELL) for p, d in zip(point, self.canvas.density, strict=True)
        )
        return not cells_of(self.mask((column // CELLS, row // CELLS)))[row % CELLS, column % CELLS]

    def shows(self, xs: Floats, ys: Floats) -> Flags:
        """For many points at once. One on the scene's very edge belongs to its last cell."""
        (width, height), (across, down) = self.canvas.size, self.canvas.density
        xs, ys = xs * across, ys * down
        inside = (xs >= 0) & (xs <= width + 1e-6) & (ys >= 0) & (ys <= height + 1e-6)
        columns, rows = xs.clip(0, width - 1) // CELL, ys.clip(0, height - 1) // CELL
        shown: Flags = inside & self.cells[rows.astype(np.intp), columns.astype(np.intp)]
        return shown

    def shows_some_of(self, area: Shape) -> bool:
        return bool((self.cells & self.within(area)).any())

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
        shapely.prepare(area)
        return self._where(area.bounds, lambda xs, ys: shapely.contains_xy(area, xs, ys))

    def seen(self, sight: Sight) -> Flags:
        cells = self._where(sight.outline.bounds, sight.sees)
        for _ in range(round(WALL_DEPTH * min(self.canvas.density) / CELL)):
            cells[1:] |= cells[:-1]
            cells[:-1] |= cells[1:]
            cells[:, 1:] |= cells[:, :-1]
            cells[:, :-1] |= cells[:, 1:]
        return cells

    def masks(self, cells: Flags) -> dict[str, str]:
        """The stored form of those cells. A tile that has not changed keeps its very text."""
        masks = dict(self.revealed)
        for tile in self.canvas.tiles:
            part = cells[_window(tile)]
            if not np.array_equal(part, self.cells[_window(tile)]):
                masks[_key(tile)] = _mask_of(part)
        return {key: mask for key, mask in masks.items() if mask}

    def _where(self, bounds: tuple[float, ...], test: Callable[[Floats, Floats], Flags]) -> Flags:
        (left, top, right, bottom), (across, down) = bounds, self.canvas.density
        found = np.zeros_like(self.cells)
        ys, xs = ((np.arange(count) + 0.5) * CELL for count in found.shape)
        xs, ys = xs / across, ys / down
        columns, rows = (
            slice(*xs.searchsorted((left, right))),
            slice(*ys.searchsorted((top, bottom))),
        )
        found[rows, columns] = test(xs[np.newaxis, columns], ys[rows, np.newaxis])
        return found


@lru_cache(maxsize=1024)
def cells_of(mask: str) -> Flags:
    """A tile's 64 rows of 64 cells, true where revealed. Stored as bits, zlib and base64."""
    bits = zlib.decompress(base64.b64decode(mask)) if mask else bytes(CELLS * CELLS // 8)
    cells = np.unpackbits(np.frombuffer(bits, np.uint8)).reshape(CELLS, CELLS).astype(bool)
    cells.flags.writeable = False
    return cells


def _mask_of(part: Flags) -> str:
    whole = np.pad(part, [(0, CELLS - length) for length in part.shape])
    packed = zlib.compress(np.packbits(whole).tobytes())
    return base64.b64encode(packed).decode() if part.any() else ""


def _key(tile: Tile) -> str:
    return "{}-{}".format(*tile)


def _window(tile: Tile) -> tuple[slice, slice]:
    column, row = tile
    return np.s_[row * CELLS : (row + 1) * CELLS, column * CELLS : (column + 1) * CELLS]
