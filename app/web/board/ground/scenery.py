"""What grows and stands on each terrain. The same place always gets the same scenery."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, compress, product
from random import Random

from app.web.board.paths import freehand, heart, rounded, spot
from app.world.geometry.libraries import Shape, shapely
from app.world.scene import Point


@dataclass(frozen=True, slots=True)
class Growth:
    spacing: float
    drawings: dict[str, int]
    """Those of `templates/board/props.html`, by weight. The nameless one is bare ground."""
    clearing: float = 0
    """The share of the zone's heart that is left open for tokens."""


GROWTHS = {
    "meadow": Growth(0.62, {"grass": 9, "flowers": 2, "bush": 2, "": 7}),
    "road": Growth(0.7, {"grass": 8, "bush": 1, "stones": 1, "": 7}),
    "water": Growth(0.65, {"grass": 9, "bush": 2, "stones": 1, "": 7}),
    "sea": Growth(0.7, {"wave": 1, "": 1}),
    "marsh": Growth(0.5, {"reeds": 8, "pool": 1, "grass": 1, "": 3}),
    "hill": Growth(0.55, {"grass": 6, "stones": 1, "": 4}),
    "forest": Growth(0.5, {"fir": 12, "": 1}, clearing=0.6),
    "rocks": Growth(0.62, {"boulder": 4, "stones": 3, "grass": 1, "": 2}, clearing=0.5),
    "ruins": Growth(0.65, {"stones": 2, "grass": 3, "": 4}),
    "floor": Growth(1.1, {"barrel": 1, "crate": 1, "": 3}, clearing=0.9),
    "paving": Growth(1.25, {"bones": 2, "rubble": 3, "urn": 2, "barrel": 1, "": 9}, clearing=0.9),
}
MOST_ACROSS = 18
"""A vast zone gets sparser scenery, not more of it."""
RUIN_RADIUS = 1.75


@dataclass(frozen=True, slots=True)
class Prop:
    drawing: str
    point: Point
    scale: float = 1

    @property
    def transform(self) -> str:
        return f"translate({spot(self.point)}) scale({self.scale:.2f})"


def scatter(terrain: str, ground: Shape, body: Shape) -> Iterator[Prop]:
    """One draw for each cell of a fixed grid, so reshaping a zone leaves its trees standing."""
    if ground.is_empty:
        return
    growth = GROWTHS[terrain]
    centre, radius = heart(body)
    left, top, right, bottom = ground.bounds
    spacing = max(growth.spacing, max(right - left, bottom - top) / MOST_ACROSS)
    cells = product(_cells(top, bottom, spacing), _cells(left, right, spacing))
    drawings, weights = list(growth.drawings), list(accumulate(growth.drawings.values()))
    drawn: list[tuple[str, Point, float]] = []
    for row, column in cells:
        luck = Random(f"{terrain} {row} {column}")
        x = (column + row % 2 / 2 + luck.uniform(-0.3, 0.3)) * spacing
        y = (row + luck.uniform(-0.3, 0.3)) * spacing
        [drawing] = luck.choices(drawings, cum_weights=weights)
        if drawing and math.dist((x, y), centre) >= radius * growth.clearing:
            drawn.append((drawing, (x, y), luck.uniform(0.85, 1.2)))
    on_ground = shapely.contains_xy(ground, [point for _, point, _ in drawn]) if drawn else ()
    for drawing, (x, y), scale in compress(drawn, on_ground):
        # A drawing stands on its origin, so that goes below the middle of its room.
        yield Prop(drawing, (x, y + 0.2), scale)


def slopes(body: Shape) -> tuple[str, ...]:
    """A hill's contour lines, from its foot to its top."""
    _, radius = heart(body)
    rings = (rounded(body, radius * depth, radius * (0.9 - depth)) for depth in (0.2, 0.43, 0.66))
    return tuple(freehand(ring) for ring in rings)


def ruin(body: Shape) -> Prop:
    centre, radius = heart(body)
    return Prop("ruin", centre, min(radius / RUIN_RADIUS, 1.6))


def _cells(low: float, high: float, spacing: float) -> range:
    return range(math.floor(low / spacing), math.ceil(high / spacing) + 1)
