"""Distances, in squares. A map of zones, or a scene of talk, measures nothing."""

import math

from app.games.donjon.profile import Profile
from app.rules.draft import Draft
from app.rules.hooks.map import Terrain
from app.world.campaign import Campaign
from app.world.geometry.layouts import SLACK, Geometry, Unit
from app.world.scene import Point
from app.world.text import Text

TERRAINS = tuple(
    Terrain(id, Text(f"donjon.terrain.{id}"))
    for id in ("floor", "ruins", "rocks", "water", "marsh", "road", "meadow", "forest", "hill")
)


def measured(campaign: Campaign) -> Geometry | None:
    geometry = campaign.geometry
    return geometry if geometry and geometry.unit is not Unit.ZONE else None


def squares(geometry: Geometry, start: Point, end: Point) -> int:
    """On a free map, any square begun counts."""
    if geometry.unit is Unit.SQUARE:
        return int(geometry.distance(start, end))
    return math.ceil(math.dist(start, end) - SLACK)


def gap(campaign: Campaign, one: str, other: str) -> int:
    """1 between neighbours, however large they are. 0 when it cannot be measured."""
    geometry, here, there = measured(campaign), campaign.placed.get(one), campaign.placed.get(other)
    if not (geometry and here and there):
        return 0
    across, down = abs(here.x - there.x), abs(here.y - there.y)
    apart = max(across, down) if geometry.unit is Unit.SQUARE else math.hypot(across, down)
    girth = (max(1, here.size) + max(1, there.size)) / 2
    return max(0, math.floor(apart - girth + 1.5))


def require_reach(draft: Draft, one: Profile, other: Profile, range: int, rule: str) -> None:
    campaign, most = draft.campaign, max(1, range)
    if (away := gap(campaign, one.id, other.id)) and (geometry := measured(campaign)):
        draft.require(away <= most, "donjon.out-of-range", rule, n=away, most=most)
        clear = geometry.is_clear(campaign.placed[one.id].point, campaign.placed[other.id].point)
        draft.require(clear, "donjon.out-of-sight", rule)
