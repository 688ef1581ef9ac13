"""Where two zones meet, and what the map shows there."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from app.referee.view import View
from app.web.board.paths import between, heading, heart, points_of, polyline, spot, step, waver
from app.world.geometry.libraries import shapely
from app.world.geometry.zones import GAP, ZoneMap, shape, touching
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
    return sorted(found, key=lambda relation: not touching(zone.outline, relation.other.outline))


def passages(view: View, zones: ZoneMap) -> Iterator[Passage]:
    skills = {skill.value: skill.label for skill in view.game.skills}
    for one, other in zones.passages():
        if touching(one.outline, other.outline):
            (point, angle), trail = crossing(seam(one.outline, other.outline), PASSAGE), ""
        else:
            ends = _footbridge(one.outline, other.outline)
            point, angle, trail = between(*ends), heading(*ends), polyline(ends)
        border = zones.border(one, other)
        degrees = round(math.degrees(angle))
        yield Passage(spot(point), degrees, skills.get(border.skill), border.difficulty, trail)


def barriers(zones: ZoneMap) -> Iterator[str]:
    """The paths along which zones touch, yet the GM has closed the way."""
    for one, other in combinations(zones.zones.values(), 2):
        if touching(one.outline, other.outline) and not zones.border(one, other).open:
            line = seam(one.outline, other.outline)
            marks = line.segmentize(max(0.5, line.length / 60))
            yield polyline([waver(point) for point in points_of(marks)])


@lru_cache(maxsize=1024)
def seam(one: Outline, other: Outline) -> shapely.LineString:
    """The longest stretch shared by two zones that touch, running away from the top left."""
    small, large = sorted((one, other), key=lambda outline: (shape(outline).area, outline))
    for edge, area in ((small, large), (large, small)):
        shared = shape(edge).boundary.intersection(shape(area).buffer(GAP))
        if shared.length:
            break
    longest = max(shapely.get_parts(shapely.line_merge(shared)), key=lambda part: part.length)
    points = points_of(longest)
    return shapely.LineString(points if sum(points[0]) < sum(points[-1]) else points[::-1])


def crossing(line: shapely.LineString, share: float) -> tuple[Point, float]:
    """A point some way along a line, and the angle that cuts across it there."""
    before, at, after = (
        points_of(line.interpolate(max(0, line.length * share + offset)))[0]
        for offset in (-0.4, 0, 0.4)
    )
    return waver(at), heading(before, after) + math.pi / 2


def _footbridge(one: Outline, other: Outline) -> tuple[Point, Point]:
    start, end = (
        points_of(shapely.shortest_line(shape(near), shapely.Point(heart(shape(far))[0])))[0]
        for near, far in ((one, other), (other, one))
    )
    angle = heading(start, end)
    return step(start, angle, -0.4), step(end, angle, 0.4)
