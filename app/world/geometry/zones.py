"""The zones of a scene: which one a point is in, and the ways between them."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush
from itertools import combinations, product
from typing import Any

from app.world.geometry.libraries import shapely
from app.world.scene import Border, Outline, Point, Scene, Zone, border_key

GAP = 0.35
"""Zones are drawn by hand, so outlines this close count as touching."""
SHARED_EDGE = 1.4
"""Less than this in common is a corner, not a way through."""
ELBOW_ROOM = 2.1
"""Tokens this far apart show their names and what ties them."""
MOST_POINTS = 256
"""Of which a map remembers the zone."""


class ZoneMap:
    def __init__(self, scene: Scene, zones: Iterable[Zone]) -> None:
        self.scene = scene
        self.zones = {zone.id: zone for zone in zones}
        self._found: dict[Point, Zone] = {}
        self._routes: dict[str, dict[str, tuple[Zone, ...]]] = {}

    def zone_at(self, point: Point) -> Zone | None:
        """The smallest zone around the point, or else the nearest: nobody stands in a gap."""
        if self.zones and point not in self._found:
            if len(self._found) >= MOST_POINTS:
                self._found.clear()
            outlines = tuple(zone.outline for zone in self.zones.values())
            self._found[point] = list(self.zones.values())[_nearest(outlines, point)]
        return self._found.get(point)

    def border(self, one: Zone, other: Zone) -> Border:
        ruled = self.scene.borders.get(border_key(one.id, other.id))
        return ruled or Border(open=touching(one.outline, other.outline))

    def neighbours(self, zone: Zone) -> list[Zone]:
        others = (other for other in self.zones.values() if other.id != zone.id)
        return [other for other in others if self.border(zone, other).open]

    def passages(self) -> list[tuple[Zone, Zone]]:
        return [pair for pair in combinations(self.zones.values(), 2) if self.border(*pair).open]

    def route(self, start: Zone, end: Zone) -> tuple[Zone, ...] | None:
        """The zones entered on a shortest way, with the fewest checks; None if there is no way."""
        if start.id not in self._routes:
            self._routes[start.id] = self._routes_from(start)
        return self._routes[start.id].get(end.id)

    def _routes_from(self, start: Zone) -> dict[str, tuple[Zone, ...]]:
        ways: list[tuple[int, int, tuple[str, ...]]] = [(0, 0, (start.id,))]
        routes: dict[str, tuple[Zone, ...]] = {}
        while ways:
            length, checks, way = heappop(ways)
            here = self.zones[way[-1]]
            if here.id not in routes:
                routes[here.id] = tuple(self.zones[id] for id in way[1:])
                for step in self.neighbours(here):
                    checked = bool(self.border(here, step).skill)
                    heappush(ways, (length + 1, checks + checked, (*way, step.id)))
        return routes

    def free_spot(self, zone: Zone | None, taken: Iterable[Point]) -> Point:
        """A point near the middle of the zone, or of the scene, clear of the other tokens."""
        width, height = self.scene.width, self.scene.height
        whole = shape(zone.outline) if zone else shapely.box(0, 0, width, height)
        inner = whole.buffer(-0.8)
        area = whole if inner.is_empty else inner
        middle = area.representative_point()
        left, top, right, bottom = area.bounds
        grid = product(_spread(left, right), _spread(top, bottom))
        spots = [(middle.x, middle.y), *(spot for spot in grid if shapely.contains_xy(area, *spot))]
        others = list(taken)

        def merit(spot: Point) -> tuple[float, float]:
            room = min((math.dist(spot, other) for other in others), default=ELBOW_ROOM)
            # A little below the middle, to stay clear of the zone's name.
            return min(room, ELBOW_ROOM), -math.dist(spot, (middle.x, middle.y + 0.5))

        for x, y in sorted(spots, key=merit, reverse=True):
            spot = round(x, 2), round(y, 2)
            if zone is None or self.zone_at(spot) == zone:
                return spot
        return middle.x, middle.y


@lru_cache(maxsize=1024)
def shape(outline: Outline) -> shapely.Polygon:
    return shapely.Polygon(outline)


def is_drawable(outline: Outline) -> bool:
    """Whether the outline encloses room for a token without crossing itself."""
    return shape(outline).is_valid and shape(outline).area >= 1


@lru_cache(maxsize=4096)
def touching(one: Outline, other: Outline) -> bool:
    shared = max(
        shape(edge).boundary.intersection(shape(area).buffer(GAP)).length
        for edge, area in ((one, other), (other, one))
    )
    return shared >= SHARED_EDGE


@lru_cache(maxsize=4096)
def _nearest(outlines: tuple[Outline, ...], point: Point) -> int:
    shapes, areas = _shapes(outlines)
    ranks = list(zip(shapely.distance(shapes, shapely.points(point)).tolist(), areas, strict=True))
    return ranks.index(min(ranks))


@lru_cache(maxsize=256)
def _shapes(outlines: tuple[Outline, ...]) -> tuple[Any, list[float]]:
    shapes = shapely.get_parts([shape(outline) for outline in outlines])
    return shapes, shapely.area(shapes).tolist()


def _spread(low: float, high: float, steps: int = 14) -> list[float]:
    return [low + (high - low) * (step + 0.5) / steps for step in range(steps)]
