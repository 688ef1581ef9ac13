"""Distances, in squares. A map of zones, or a scene of talk, measures nothing."""

import math

from app.games.donjon.characters.profile import Profile
from app.rules.draft import Draft
from app.rules.shared.lengths import squares_word
from app.world.campaign import Campaign
from app.world.geometry.layouts import SLACK, DistanceUnit, Geometry
from app.world.geometry.ways.way import Way


def measured_map(campaign: Campaign) -> Geometry | None:
    geometry = campaign.geometry
    return geometry if geometry and geometry.unit is not DistanceUnit.ZONE else None


def squares_of(way: Way) -> int:
    # Ruling: a diagonal is one square. On a free map, any square begun counts.
    return math.ceil(way.metres / way.geometry.scene.metres - SLACK)


def squares_between(campaign: Campaign, one: str, other: str) -> int:
    """1 between neighbours, however large they are. 0 when it cannot be measured."""
    geometry = measured_map(campaign)
    here, there = campaign.placed.get(one), campaign.placed.get(other)
    if not (geometry and here and there):
        return 0
    return max(0, math.floor(geometry.gap(here, there) + 1.5))


def reach(range: int) -> int:
    """What has no range reaches the next square."""
    return max(1, range)


def require_reach(draft: Draft, one: Profile, other: Profile, range: int, rule: str) -> None:
    # Ruling: nothing reaches through a wall, and only what has a range through a window.
    campaign, most = draft.campaign, reach(range)
    away, geometry = squares_between(campaign, one.id, other.id), measured_map(campaign)
    if away and geometry:
        word = squares_word(campaign, away)
        draft.require(away <= most, "donjon.out-of-range", rule, n=away, squares=word, most=most)
        is_open = geometry.is_in_sight if most > 1 else geometry.is_clear
        clear = is_open(campaign.placed[one.id].point, campaign.placed[other.id].point)
        draft.require(clear, "donjon.out-of-sight", rule)
