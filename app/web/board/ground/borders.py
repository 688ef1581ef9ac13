"""Where two zones meet, and what the map shows there."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from app.referee.view.seat_view import View
from app.web.board.paths import (
    between,
    heading,
    heart,
    points_along,
    points_of,
    polyline,
    spot,
    step,
    waver,
)
from app.world.caching.memo import while_alive
from app.world.geometry.libraries import shapely
from app.world.geometry.zones import ZoneMap, alongside, area_of, shape, touching
from app.world.scene import Border, Outline, Point, Zone, border_key
from app.world.text import Words

PASSAGE = 0.42
"""How far along a border its passage is marked."""


@dataclass(frozen=True, slots=True)
class Passage:
    at: str
    angle: int
    skill: Words | None
    difficulty: int
    trail: str
    """The path that joins two neighbours that do not touch."""


@dataclass(frozen=True, slots=True)
class Relation:
    """Another zone, as one zone's drawer lists it."""

    other: Zone
    border: Border
    ruled: bool


def relations(view: View, zone: Zone) -> list[Relation]:
    """Those that touch come first: an order that the GM's corrections do not disturb."""
    zones = view.campaign.zone_map_of(view.campaign.scenes[zone.scene])
    found = (
        Relation(
            other,
            zones.border(zone, other),
            border_key(zone.id, other.id) in zones.scene.borders,
        )
        for other in zones.zones.values()
        if other.id != zone.id
    )
    beside = {other.id for other in zones.touching(zone)}
    return sorted(found, key=lambda relation: relation.other.id not in beside)


def passages(view: View, zones: ZoneMap) -> Iterator[Passage]:
    skills = {skill.value: skill.label for skill in view.game.map.skills}
    for one, other in zones.passages():
        (at, degrees, trail), border = _marker(one, other), zones.border(one, other)
        yield Passage(at, degrees, skills.get(border.skill), border.difficulty, trail)


@while_alive
def barrier(one: Zone, other: Zone) -> str:
    """The path along which two zones touch, where the GM has closed the way."""
    line = seam(one, other)
    marks = line.segmentize(max(0.5, line.length / 60))
    return polyline([waver(point) for point in points_of(marks)])


def seam(one: Zone, other: Zone) -> shapely.LineString:
    """The longest stretch shared by two zones that touch, running away from the top left."""
    small, large = sorted((one, other), key=lambda zone: (area_of(zone), zone.outline))
    shared = alongside(small, large)
    if not shared.length:
        shared = alongside(large, small)
    longest = max(shapely.get_parts(shapely.line_merge(shared)), key=lambda part: part.length)
    points = points_of(longest)
    return shapely.LineString(points if sum(points[0]) < sum(points[-1]) else points[::-1])


def crossing(line: shapely.LineString, share: float) -> tuple[Point, float]:
    """A point some way along a line, and the angle that cuts across it there."""
    lengths = [max(0, line.length * share + offset) for offset in (-0.4, 0, 0.4)]
    before, at, after = points_along(line, lengths)
    return waver(at), heading(before, after) + math.pi / 2


@while_alive
def _marker(one: Zone, other: Zone) -> tuple[str, int, str]:
    """A passage's place, its angle in degrees, and its trail."""
    if touching(one, other):
        (point, angle), trail = crossing(seam(one, other), PASSAGE), ""
    else:
        ends = _footbridge(one.outline, other.outline)
        point, angle, trail = between(*ends), heading(*ends), polyline(ends)
    return spot(point), round(math.degrees(angle)), trail


def _footbridge(one: Outline, other: Outline) -> tuple[Point, Point]:
    start, end = (
        points_of(shapely.shortest_line(shape(near), shapely.Point(heart(shape(far))[0])))[0]
        for near, far in ((one, other), (other, one))
    )
    angle = heading(start, end)
    return step(start, angle, -0.4), step(end, angle, 0.4)
