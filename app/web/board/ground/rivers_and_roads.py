"""Rivers and roads, which run on from one zone into the next."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from app.web.board.ground.borders import PASSAGE, crossing, seam
from app.web.board.paths import between, heading, heart, points_of, smoothed, step
from app.world.geometry.libraries import Shape, shapely
from app.world.geometry.zones import GAP, ZoneMap, shape
from app.world.scene import Point, Zone

GATE = 0.73
"""How far along a border a river or a road crosses it: clear of the passage's marker."""


@dataclass(frozen=True, slots=True)
class RiverOrRoad:
    terrain: str
    spills_into: str
    """A terrain that it also crosses, when that lies next to its own."""
    leads_to: tuple[str, ...]
    """Terrains at whose door it may end. Otherwise it makes for the edge of the map."""
    meander: float


RIVER = RiverOrRoad("water", spills_into="marsh", leads_to=(), meander=0.13)
ROAD = RiverOrRoad("road", spills_into="water", leads_to=("ruins", "floor"), meander=0.08)


@dataclass(frozen=True, slots=True)
class Gate:
    point: Point
    inwards: float


def course(
    kind: RiverOrRoad, zone: Zone, around: Sequence[Zone], carriers: Collection[str]
) -> shapely.MultiLineString:
    """Its middle lines in one zone: none, or one right through and its branches.

    `around` are the zones that touch it, and `carriers` the ids of those that it runs in.
    """
    if zone.id not in carriers:
        return shapely.MultiLineString()
    area = shape(zone.outline)
    gates = [_gate(area, seam(zone, other), GATE) for other in around if other.id in carriers]
    doors = [other for other in around if other.terrain in kind.leads_to]
    if doors and len(gates) < 2:
        gates.append(_gate(area, seam(zone, doors[0]), PASSAGE))
    while len(gates) < 2:
        gates.append(_exit(area, around, gates))
    middle = _middle(area, gates[0], gates[1])
    first, second, *branches = (_approach(kind, gate, middle) for gate in gates)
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


def carries(kind: RiverOrRoad, zone: Zone, zones: ZoneMap) -> bool:
    if zone.terrain == kind.spills_into:
        return any(other.terrain == kind.terrain for other in zones.touching(zone))
    return zone.terrain == kind.terrain


def _gate(area: shapely.Polygon, edge: shapely.LineString, share: float) -> Gate:
    point, across = crossing(edge, share)
    sides = shapely.points([step(point, across, length) for length in (0.6, -0.6)])
    ahead, behind = shapely.distance(area, sides).tolist()
    return Gate(point, across + math.pi * (ahead > behind))


def _exit(area: shapely.Polygon, around: Sequence[Zone], gates: Sequence[Gate]) -> Gate:
    """Far from the entrance, facing it, and not into a neighbour where it would stop dead."""
    centre, _ = heart(area)
    rim, neighbours = area.exterior, [shape(other.outline) for other in around]

    def merit(gate: Gate) -> float:
        blocked = (shapely.distance(neighbours, shapely.points(gate.point)) < 3 * GAP).any()
        origin = gates[0].point if gates else centre
        onwards = heading(origin, gate.point)
        facing = max(0, -math.cos(gate.inwards - onwards))
        straight = max(0.1, math.cos(gates[0].inwards - onwards)) if gates else 1
        return math.dist(gate.point, origin) * facing * straight**3 * (0.4 if blocked else 1)

    return max((_gate(area, rim, index / 32) for index in range(32)), key=merit)


def _middle(area: shapely.Polygon, one: Gate, other: Gate) -> Point:
    centre, _ = heart(area)
    direct = between(between(one.point, other.point), centre, 0.25)
    return direct if shapely.contains_xy(area.buffer(-0.8), *direct) else centre


def _approach(kind: RiverOrRoad, gate: Gate, middle: Point) -> list[Point]:
    """It crosses the border squarely, to meet its other half, and then wanders."""
    length = math.dist(gate.point, middle)
    inside = step(gate.point, gate.inwards, min(0.7, length / 3))
    bend = step(
        between(inside, middle), heading(inside, middle) + math.pi / 2, length * kind.meander
    )
    return [step(gate.point, gate.inwards, -1), inside, bend]
