"""A grid of hexagons. Neighbouring middles are one square's length apart.

A hexagon is named by its axial coordinates: its place along its line, and that line. Lines are rows
of pointed hexagons, or columns of flat ones. The scene's `offset` is the top left of the box around
hexagon (0, 0).
"""

import math
from collections.abc import Iterable, Iterator

from app.world.geometry.lattice import SIX_WAYS, Lattice
from app.world.geometry.layouts import SLACK, GridGeometry, squares_across
from app.world.geometry.libraries import Shape, np, shapely
from app.world.scene import Hexagons, Point, Scene, Token

Hexagon = tuple[int, int]

RADIUS = 1 / math.sqrt(3)
"""From the middle to a corner."""
PITCH = 1.5 * RADIUS
"""From one line of hexagons to the next."""
CORNERS = ((1, -2), (2, -1), (1, 1), (-1, 2), (-2, 1), (-1, -1))
"""From the middle, in thirds of axial coordinates."""


class HexGeometry(GridGeometry):
    """A token of an odd size stands in a middle, and one of an even size on a corner.

    Sizes 1, 2, 3 and 4 cover 1, 3, 7 and 12 hexagons.
    """

    def distance(self, start: Point, end: Point) -> int:
        (place, line), (other_place, other_line) = self._hexagon_at(start), self._hexagon_at(end)
        return max(map(abs, _cubic(place - other_place, line - other_line)))

    def gap(self, one: Token, other: Token, *, straight: bool = False) -> int:
        """Hexagons have no diagonals, so `straight` changes nothing."""
        spans = zip(self._spans(one), self._spans(other), strict=True)
        return max(max(a.start - b.stop, b.start - a.stop) for a, b in spans)

    def snap(self, point: Point, size: float = 1) -> Point:
        """Only one corner in two is used, so that a large token keeps its shape as it walks."""
        return self._point(*self._stand(point, size))

    def covered(self, token: Token) -> set[Point]:
        return {self._point(*hexagon) for hexagon in _within(*self._spans(token))}

    def cells(self, points: Iterable[Point], side: float = 1) -> Shape:
        # In whole thirds, so that neighbours share their corners exactly.
        middles = np.array(sorted(set(map(self._hexagon_at, points)))).reshape(-1, 1, 2)
        area = shapely.coverage_union_all(shapely.polygons(3 * middles + CORNERS))
        return shapely.transform(area, lambda at: np.column_stack(self._exact_point(*at.T / 3)))

    def lattice(self, point: Point, size: float) -> Lattice:
        across, down = self._turned(1, 0), self._turned(0.5, PITCH)
        return Lattice(self._exact_point(*self._stand(point, size)), across, down, SIX_WAYS)

    def square_of(self, point: Point) -> tuple[int, int]:
        """Its column and row. Those that cross the lines zigzag."""
        place, line = self._hexagon_at(point)
        return (line, place + line // 2) if self._is_flat else (place + line // 2, line)

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows, by the middles that are on the scene."""
        scene = self.scene
        first, last = self._turned(*scene.offset), self._turned(scene.width, scene.height)
        lines = _count(first[1] + RADIUS, last[1], PITCH)
        places = _count(first[0] + 0.5, last[0], 1)
        return (lines, places) if self._is_flat else (places, lines)

    @property
    def corner_spacing(self) -> Point:
        """Across and down, every corner is a whole number of these from the scene's offset."""
        return self._turned(0.5, RADIUS / 2)

    def _around(self, point: Point, squares: int) -> list[Point]:
        spans = (range(at - squares, at + squares + 1) for at in _cubic(*self._hexagon_at(point)))
        return list(filter(self.holds, (self._point(*hexagon) for hexagon in _within(*spans))))

    def _spans(self, token: Token) -> list[range]:
        """Along each of the three axes, the coordinates of the hexagons that it covers."""
        (place, line), half = self._stand(token.point, token.size), squares_across(token.size) / 2
        middle = place, line, -place - line
        return [range(math.ceil(at - half), math.floor(at + half) + 1) for at in middle]

    def _stand(self, point: Point, size: float) -> tuple[float, float]:
        if squares_across(size) % 2:
            return self._hexagon_at(point)
        (place, line), (aside, above) = self._axial(point), (third / 3 for third in CORNERS[0])
        place, line = _nearest(place - aside, line - above)
        return place + aside, line + above

    def _hexagon_at(self, point: Point) -> Hexagon:
        return _nearest(*self._axial(point))

    def _axial(self, point: Point) -> tuple[float, float]:
        left, top = self.scene.offset
        along, across = self._turned(point[0] - left, point[1] - top)
        line = (across - RADIUS) / PITCH
        return along - 0.5 - line / 2, line

    def _point(self, place: float, line: float) -> Point:
        x, y = self._exact_point(place, line)
        return round(x, 4), round(y, 4)

    def _exact_point(self, place: float, line: float) -> Point:
        x, y = self._turned(place + line / 2 + 0.5, line * PITCH + RADIUS)
        return x + self.scene.offset[0], y + self.scene.offset[1]

    def _turned(self, x: float, y: float) -> Point:
        """Flat hexagons are pointed ones with the axes swapped."""
        return (y, x) if self._is_flat else (x, y)

    @property
    def _is_flat(self) -> bool:
        return self.scene.hexagons is Hexagons.FLAT


def with_hexagon(scene: Scene, corner: Point, opposite: Point) -> Scene:
    """With the hexagons turned and shifted so that one has these opposite corners."""
    (x, y), (u, v) = corner, opposite
    is_flat = round(math.atan2(v - y, u - x) / math.radians(30)) % 2 == 0
    along, across = ((y + v) / 2, (x + u) / 2) if is_flat else ((x + u) / 2, (y + v) / 2)
    lines, first_line = divmod(across - RADIUS + SLACK / 100, PITCH)
    first = round((along - 0.5 - lines / 2) % 1, 4) % 1, round(first_line, 4)
    hexagons = Hexagons.FLAT if is_flat else Hexagons.POINTED
    return scene.but(hexagons=hexagons, offset=first[::-1] if is_flat else first)


def _cubic(place: int, line: int) -> tuple[int, int, int]:
    return place, line, -place - line


def _nearest(place: float, line: float) -> Hexagon:
    """A point on a border always falls to the same side, however it was rounded."""
    place, line = place - SLACK / 4, line + SLACK
    q, r, s = round(place), round(line), round(-place - line)
    errors = abs(q - place), abs(r - line), abs(s + place + line)
    return ((-r - s, r), (q, -q - s), (q, r))[errors.index(max(errors))]


def _within(places: range, lines: range, thirds: range) -> Iterator[Hexagon]:
    return ((place, line) for line in lines for place in places if -place - line in thirds)


def _count(first: float, length: float, pitch: float) -> int:
    """How many marks lie between 0 and the length, if one is at `first`."""
    return math.floor((length - first % pitch) / pitch) + 1
