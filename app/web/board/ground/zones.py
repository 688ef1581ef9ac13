"""One zone as it is drawn: its land, its name, and all that its terrain puts on it."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from app.web.board.ground.rivers_and_roads import RIVER, ROAD, carries, course, fords
from app.web.board.ground.scenery import GROWTHS, RUIN_RADIUS, Prop, ruin, scatter, slopes
from app.web.board.paths import (
    UNIT,
    between,
    freehand,
    heart,
    points_of,
    polyline,
    rounded,
    ruled,
    spot,
)
from app.web.board.text_width import shortened, width_of
from app.world.caching.memo import while_alive
from app.world.geometry.libraries import Shape, shapely
from app.world.geometry.zones import ZoneMap, area_of, shape, touching
from app.world.scene import Zone

MARGIN = 0.08
"""Bare paper shows between neighbours."""
BUILT = ("floor", "paving")
"""The looks that have straight sides."""
NAME_SIZE = 20
HINT_WIDTH = 3.3
"""In squares. It is the same in every language, so that all seats see the same map."""


@dataclass(frozen=True, slots=True)
class DrawnZone:
    zone: Zone
    look: str
    land: str
    title: str
    title_at: str
    river: str = ""
    road: str = ""
    slopes: tuple[str, ...] = ()
    props: tuple[Prop, ...] = ()


class Surroundings(NamedTuple):
    """Of a zone and those near it, the ids of those that lie over it, or have a river or a road."""

    above: frozenset[str]
    rivers: frozenset[str]
    roads: frozenset[str]


def drawn_zones(zones: ZoneMap, hinted: Collection[str], bare: bool = False) -> Iterator[DrawnZone]:
    """The largest first, so that a zone inside another shows.

    `hinted` terrains carry a hint. Over a picture the zones are `bare`, with no scenery.
    """
    stacked = sorted(zones.zones.values(), key=lambda zone: -area_of(zone))
    heights = {zone.id: height for height, zone in enumerate(stacked)}
    rivers, roads = ({z.id for z in stacked if carries(kind, z, zones)} for kind in (RIVER, ROAD))
    for zone in stacked:
        near = zones.near(zone)
        ids = frozenset((zone.id, *(other.id for other in near)))
        surroundings = Surroundings(
            above=frozenset(id for id in ids if heights[id] > heights[zone.id]),
            rivers=ids & rivers,
            roads=ids & roads,
        )
        yield _drawn(
            zone, *near, surroundings=surroundings, hinted=zone.terrain in hinted, bare=bare
        )


def boundary(zone: Zone) -> DrawnZone:
    """A zone that is only a line. Its name stands on the middle of its lowest side."""
    sides = pairwise((*zone.outline, zone.outline[0]))
    x, y = max((between(*side) for side in sides), key=lambda middle: middle[1])
    line, title = f"{polyline(zone.outline)}Z", shortened(zone.name, 28)
    return DrawnZone(zone, "boundary", line, title, spot((x, y + 0.1)))


@while_alive
def _drawn(
    zone: Zone, *near: Zone, surroundings: Surroundings, hinted: bool, bare: bool
) -> DrawnZone:
    """It reads only the zones near it, so that an edit redraws no others."""
    look = zone.terrain if zone.terrain in GROWTHS else "meadow"
    land = _land(shape(zone.outline), radius=0 if look in BUILT else 0.6)
    around = [other for other in near if touching(zone, other)]
    river = course(RIVER, zone, around, surroundings.rivers)
    road = course(ROAD, zone, around, surroundings.roads)
    above = (shape(other.outline) for other in near if other.id in surroundings.above)
    covered = [river.buffer(0.55), road.buffer(0.25), *above]
    dry = land.difference(shapely.union_all(covered))

    title = shortened(zone.name, 28)
    label = _label(land, dry, title, hinted)
    left, top, right, bottom = label.bounds
    # With a copy of the zone, which can then be freed.
    named = DrawnZone(zone.but(), look, "", title, spot(((left + right) / 2, top + 0.4)))
    if bare:
        return named
    west, _, east, south = land.bounds
    below = land.intersection(shapely.box(west, bottom, east, max(south, bottom + 1)))
    body = below if below.area > land.area / 3 else land

    props = [Prop("stepping-stone", point) for point in fords(river, road.intersection(land))]
    free: Shape = dry.difference(label).buffer(-0.3)
    if look == "ruins":
        props.append(walls := ruin(body))
        free -= shapely.Point(walls.point).buffer(
            walls.scale * RUIN_RADIUS * 0.85, cap_style="square"
        )
    if look == "hill":
        free -= body.buffer(-heart(body)[1] * 0.3)
    return replace(
        named,
        land=ruled(land) if look in BUILT else freehand(land),
        river=_lines(river),
        road=_lines(road),
        slopes=slopes(body) if look == "hill" else (),
        props=(*props, *scatter(look, free, body)),
    )


def _land(area: shapely.Polygon, radius: float) -> Shape:
    """Corners are worn down only so far that the land still reaches into each."""
    tries = (rounded(area, MARGIN, radius * share) for share in (1, 0.5, 0.2, 0))
    return next((land for land in tries if land.buffer(0.6).covers(area)), area)


def _label(land: Shape, dry: Shape, title: str, hinted: bool) -> shapely.Polygon:
    """The highest room for the name: on dry land if there is any, or else across the heart."""
    width = max(width_of(title, NAME_SIZE) / UNIT * 0.92, HINT_WIDTH * hinted)
    height = 1.0 if hinted else 0.55
    left, top, right, bottom = land.bounds
    for room in (dry, land):
        for row in range(12):
            y = top + 0.42 + row * (bottom - top) / 30
            blocked = shapely.get_parts(shapely.box(left, y, right, y + height).difference(room))
            spans = sorted((part.bounds[0], part.bounds[2]) for part in blocked if part.area)
            start, end = _widest_gap(left, right, spans)
            if end - start >= width + 0.2:
                x = (start + end) / 2
                return shapely.box(x - width / 2, y, x + width / 2, y + height)
    (x, y), _ = heart(land)
    return shapely.box(x - width / 2, y - height, x + width / 2, y)


def _widest_gap(low: float, high: float, spans: list[tuple[float, float]]) -> tuple[float, float]:
    gaps = []
    for start, end in (*spans, (high, high)):
        gaps.append((low, start))
        low = max(low, end)
    return max(gaps, key=lambda gap: gap[1] - gap[0])


def _lines(lines: shapely.MultiLineString) -> str:
    return "".join(polyline(points_of(line.simplify(0.004))) for line in lines.geoms)
