"""Rivers and roads, which run on from one zone into the next."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from app.web.board.borders import PASSAGE, crossing, seam
from app.web.board.paths import between, heading, heart, points_of, smoothed, step
from app.world.geometry.libraries import Shape, shapely
from app.world.geometry.zones import GAP, shape, touching
from app.world.scene import Point, Zone

GATE = 0.73
"""How far along a border a way crosses it: clear of the passage's marker."""


@dataclass(frozen=True, slots=True)
class Way:
    terrain: str
    spills_into: str
    """A terrain that it also crosses, when that lies next to its own."""
    leads_to: tuple[str, ...]
    """Terrains at whose door it may end. Otherwise it makes for the edge of the map."""
    meander: float


RIVER = Way("water", spills_into="marsh", leads_to=(), meander=0.13)
ROAD = Way("road", spills_into="water", leads_to=("ruins", "floor"), meander=0.08)


@dataclass(frozen=True, slots=True)
class Gate:
    point: Point
    inwards: float


def course(way: Way, zone: Zone, zones: Sequence[Zone]) -> shapely.MultiLineString:
    """The way's middle lines in one zone: none, or one right through and its branches."""
    if not _carries(way, zone, zones):
        return shapely.MultiLineString()
    around = _touching(zone, zones)
    joined = [other for other in around if _carries(way, other, zones)]
    gates = [_gate(zone, seam(zone.outline, other.outline), GATE) for other in joined]
    doors = [other for other in around if other.terrain in way.leads_to]
    if doors and len(gates) < 2:
        gates.append(_gate(zone, seam(zone.outline, doors[0].outline), PASSAGE))
    while len(gates) < 2:
        gates.append(_exit(zone, around, gates))
    middle = _middle(zone, gates[0], gates[1])
    first, second, *branches = (_approach(way, gate, middle) for gate in gates)
    main = smoothed([*first, middle, *reversed(second)])
    junction = main[len(main) // 2]
    return shapely.MultiLineString([main, *(smoothed([*arm, junction]) for arm in branches)])


def fords(river: shapely.MultiLineString, road: Shape) -> list[Point]:
    """Stepping stones, where the road goes under the water."""
    wet = shapely.get_parts(road.intersection(river.buffer(0.55)))
    return [
        points_of(stretch.interpolate(share, normalized=True))[0]
        for stretch in wet
        if 0 < stretch.length < 2.5
        for share in (0.14, 0.38, 0.62, 0.86)
    ]


def _touching(zone: Zone, zones: Sequence[Zone]) -> list[Zone]:
    return [other for other in zones if other != zone and touching(zone.outline, other.outline)]


def _carries(way: Way, zone: Zone, zones: Sequence[Zone]) -> bool:
    if zone.terrain == way.spills_into:
        return any(other.terrain == way.terrain for other in _touching(zone, zones))
    return zone.terrain == way.terrain


def _gate(zone: Zone, edge: shapely.LineString, share: float) -> Gate:
    point, across = crossing(edge, share)
    ahead, behind = (shapely.Point(step(point, across, length)) for length in (0.6, -0.6))
    area = shape(zone.outline)
    return Gate(point, across + math.pi * (area.distance(ahead) > area.distance(behind)))


def _exit(zone: Zone, around: Sequence[Zone], gates: Sequence[Gate]) -> Gate:
    """Far from the way in, facing it, and not into a neighbour where the way would stop dead."""
    area = shape(zone.outline)
    centre, _ = heart(area)

    def merit(gate: Gate) -> float:
        place = shapely.Point(gate.point)
        blocked = any(shape(other.outline).distance(place) < 3 * GAP for other in around)
        origin = gates[0].point if gates else centre
        onwards = heading(origin, gate.point)
        facing = max(0, -math.cos(gate.inwards - onwards))
        straight = max(0.1, math.cos(gates[0].inwards - onwards)) if gates else 1
        return math.dist(gate.point, origin) * facing * straight**3 * (0.4 if blocked else 1)

    return max((_gate(zone, area.exterior, index / 32) for index in range(32)), key=merit)


def _middle(zone: Zone, one: Gate, other: Gate) -> Point:
    centre, _ = heart(shape(zone.outline))
    direct = between(between(one.point, other.point), centre, 0.25)
    return direct if shapely.contains_xy(shape(zone.outline).buffer(-0.8), *direct) else centre


def _approach(way: Way, gate: Gate, middle: Point) -> list[Point]:
    """It crosses the border squarely, to meet its other half, and then wanders."""
    length = math.dist(gate.point, middle)
    inside = step(gate.point, gate.inwards, min(0.7, length / 3))
    bend = step(
        between(inside, middle), heading(inside, middle) + math.pi / 2, length * way.meander
    )
    return [step(gate.point, gate.inwards, -1), inside, bend]
