"""The zones of a scene: which one a point is in, and the ways between them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile

from app.cached import cached_property
from app.world import limits
from app.world.caching.memo import while_alive
from app.world.geometry.libraries import Floats, Shape, np, shapely
from app.world.geometry.spots import best_first, spots_in
from app.world.scene import JOINER, Border, Outline, Point, Scene, Zone, border_key

GAP = 0.35
"""Zones are drawn by hand, so outlines this close count as touching."""
SHARED_EDGE = 1.4
"""Less than this in common is a corner, not a way through."""
MOST_KEPT = 2 * limits.CAST
"""How many points, and starts of routes, a map remembers: more than it can have tokens."""
OPEN, CLOSED = Border(open=True), Border(open=False)

Steps = dict[str, str]
"""For each zone reached, the zone that it is entered from."""


class ZoneMap:
    """Threads share it, so what it remembers is only ever stored whole."""

    def __init__(self, scene: Scene, zones: Iterable[Zone]) -> None:
        self.scene = scene
        self.zones = {zone.id: zone for zone in zones}
        self._listed = list(self.zones.values())
        self._found: dict[Point, Zone] = {}
        self._exits: dict[str, list[Zone]] = {}
        self._steps: dict[str, Steps] = {}

    def zone_at(self, point: Point) -> Zone | None:
        """The smallest zone around the point, or else the nearest: nobody stands in a gap."""
        found = self._found.get(point)
        if found is None and self.zones:
            if len(self._found) >= MOST_KEPT:
                self._found.clear()
            nearest = self._at(self._index.query_nearest(shapely.points(point)).tolist())
            found = self._found[point] = min(nearest, key=area_of)
        return found

    def around(self, point: Point) -> list[Zone]:
        """All those that hold the point, if only on their outline."""
        if not self.zones:
            return []
        return self._at(self._index.query(shapely.points(point), "intersects").tolist())

    def near(self, zone: Zone) -> list[Zone]:
        """The others that may touch or overlap it. Like every list here, in the scene's order."""
        return list(self._near[zone.id].values())

    def touching(self, zone: Zone) -> list[Zone]:
        return [other for other in self.near(zone) if touching(zone, other)]

    def border(self, one: Zone, other: Zone) -> Border:
        if ruled := self.scene.borders.get(border_key(one.id, other.id)):
            return ruled
        return OPEN if other.id in self._near[one.id] and touching(one, other) else CLOSED

    def neighbours(self, zone: Zone) -> list[Zone]:
        if zone.id not in self._exits:
            is_open = {other.id: True for other in self.touching(zone)}
            is_open |= {
                id: border.open for id, border in self._set_borders.get(zone.id, {}).items()
            }
            self._exits[zone.id] = self._at(self._ranks[id] for id in is_open if is_open[id])
        return self._exits[zone.id]

    def passages(self) -> list[tuple[Zone, Zone]]:
        pairs = ((one, other) for one in self._listed for other in self.neighbours(one))
        return [pair for pair in pairs if self._is_in_order(*pair)]

    def barriers(self) -> list[tuple[Zone, Zone]]:
        """The pairs that touch, yet between which the GM has closed the way."""
        ruled = (one for one in self._listed if one.id in self._set_borders)
        pairs = ((one, other) for one in ruled for other in self.touching(one))
        return [pair for pair in pairs if self._is_in_order(*pair) and not self.border(*pair).open]

    def within(self, start: Zone, most: float) -> list[tuple[int, Zone]]:
        """The zones that are no more steps away than that, each after its number of steps."""
        rings = takewhile(lambda ring: ring[0] <= most, enumerate(self._rings(start)))
        lengths = {id: length for length, ring in rings for id in ring}
        return [(lengths[zone.id], zone) for zone in self._at(self._ranks[id] for id in lengths)]

    def route(self, start: Zone, end: Zone) -> tuple[Zone, ...] | None:
        """The zones entered on a shortest way, with the fewest checks; None if there is no way."""
        steps = self._steps.get(start.id)
        if steps is None:
            if len(self._steps) >= MOST_KEPT:
                self._steps.clear()
            steps = {id: last for ring in self._rings(start) for id, last in ring.items()}
            self._steps[start.id] = steps
        if end.id not in steps:
            return None
        way, here = [], end.id
        while here != start.id:
            way.append(self.zones[here])
            here = steps[here]
        return tuple(reversed(way))

    def free_spot(self, zone: Zone | None, taken: Iterable[Point]) -> Point:
        """A point near the middle of the zone, or of the scene, clear of the other tokens."""
        scene = self.scene
        spots = _spots_of(zone) if zone else spots_in(shapely.box(0, 0, scene.width, scene.height))
        best = best_first(spots, taken)
        inside = (spot for spot in best if zone is None or self.zone_at(spot) == zone)
        return next(inside, (float(spots[0, 0]), float(spots[0, 1])))

    def _rings(self, start: Zone) -> Iterator[Steps]:
        """Ever further from the start. Of two ways with as few checks, the lower ids win."""
        checks, ring = {start.id: 0}, {start.id: start.id}
        while ring:
            yield ring
            best: dict[str, tuple[int, int, str]] = {}
            for rank, here in enumerate(ring):
                borders = self._set_borders.get(here, {})
                for there in self.neighbours(self.zones[here]):
                    if there.id not in checks:
                        way = checks[here] + bool(borders.get(there.id, OPEN).skill), rank, here
                        best[there.id] = min(way, best.get(there.id, way))
            checks |= {id: way[0] for id, way in best.items()}
            ring = {id: best[id][2] for id in sorted(best, key=lambda id: (best[id][1], id))}

    def _at(self, ranks: Iterable[int]) -> list[Zone]:
        return [self._listed[rank] for rank in sorted(ranks)]

    def _is_in_order(self, one: Zone, other: Zone) -> bool:
        return self._ranks[one.id] < self._ranks[other.id]

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {id: rank for rank, id in enumerate(self.zones)}

    @cached_property
    def _index(self) -> shapely.STRtree:
        return shapely.STRtree([_polygon(zone) for zone in self._listed])

    @cached_property
    def _near(self) -> dict[str, dict[str, Zone]]:
        bounds = shapely.bounds(self._index.geometries) + np.array((-GAP, -GAP, GAP, GAP)) * 1.01
        found: list[list[int]] = [[] for _ in self._listed]
        for one, other in zip(*self._index.query(shapely.box(*bounds.T)).tolist(), strict=True):
            if one != other:
                found[one].append(other)
        near = ({zone.id: zone for zone in self._at(ranks)} for ranks in found)
        return dict(zip(self.zones, near, strict=True))

    @cached_property
    def _set_borders(self) -> dict[str, dict[str, Border]]:
        """By each of their two zones, then by the other."""
        found: dict[str, dict[str, Border]] = defaultdict(dict)
        for key, border in self.scene.borders.items():
            one, _, other = key.partition(JOINER)
            if one < other and one in self.zones and other in self.zones:
                found[one][other] = found[other][one] = border
        return dict(found)


def shape(outline: Outline) -> shapely.Polygon:
    """A new one each time. `contains_xy` prepares a shape, which threads can then not share."""
    return shapely.polygons(outline)


def is_drawable(outline: Outline) -> bool:
    """Whether the outline encloses room for a token without crossing itself."""
    return shape(outline).is_valid and shape(outline).area >= 1


@while_alive
def area_of(zone: Zone) -> float:
    return _polygon(zone).area


def touching(one: Zone, other: Zone) -> bool:
    return _touching(one, other) if one.id < other.id else _touching(other, one)


def alongside(zone: Zone, other: Zone) -> Shape:
    """The stretches of the zone's outline that run in the other, or close to it."""
    return _polygon(zone).boundary.intersection(_widened(other))


@while_alive
def _touching(one: Zone, other: Zone) -> bool:
    return any(alongside(*pair).length >= SHARED_EDGE for pair in ((one, other), (other, one)))


@while_alive
def _polygon(zone: Zone) -> shapely.Polygon:
    """Threads share it, like the widened one, so neither leaves this module."""
    return shape(zone.outline)


@while_alive
def _widened(zone: Zone) -> Shape:
    return _polygon(zone).buffer(GAP)


@while_alive
def _spots_of(zone: Zone) -> Floats:
    return spots_in(shape(zone.outline))
