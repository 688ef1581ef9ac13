"""A scene's hexagons, as the tile of an SVG pattern."""

from dataclasses import dataclass

from app.web.board.paths import UNIT
from app.world.geometry.hexagons import PITCH, RADIUS
from app.world.scene import Hexagons, Point, Scene


def _through(*points: Point) -> str:
    return "M" + "L".join(f"{x * UNIT:g} {y * UNIT:g}" for x, y in points)


@dataclass(frozen=True, slots=True)
class HexagonTiles:
    """A pointed hexagon, and a quarter of four others whose middles are at the corners."""

    scene: Scene

    width = UNIT
    height = round(2 * PITCH * UNIT, 5)
    path = (
        _through((0.5, 0), (0.5, RADIUS / 2), (0, RADIUS), (0, 2 * RADIUS), (0.5, 2.5 * RADIUS))
        + _through((0.5, RADIUS / 2), (1, RADIUS), (1, 2 * RADIUS), (0.5, 2.5 * RADIUS))
        + f"V{height}"
    )

    @property
    def transform(self) -> str:
        left, top = self.scene.offset
        if self.scene.hexagons is Hexagons.FLAT:
            return f"matrix(0 1 1 0 {(left + RADIUS) * UNIT:g} {(top + 0.5) * UNIT:g})"
        return f"translate({(left + 0.5) * UNIT:g} {(top + RADIUS) * UNIT:g})"
