"""Whether a target is within an action's range."""

import math

from app.world.campaign import Campaign
from app.world.geometry.layouts import SLACK, SQUARES_A_ZONE, DistanceUnit, Geometry
from app.world.scene import Token


def squares_between(campaign: Campaign, one: str, other: str) -> int | None:
    """1 for a neighbour, and 0 off the map, where nothing is measured. None behind a wall."""
    geometry, here, there = campaign.geometry, campaign.placed.get(one), campaign.placed.get(other)
    if one == other or not (geometry and here and there):
        return 0
    if not geometry.is_in_sight(here.point, there.point):
        return None
    # Through a window, nobody is a neighbour.
    least = 2 if geometry.obstacles.stand_between(here.point, there.point) else 1
    return max(least, _apart(geometry, here, there))


def _apart(geometry: Geometry, here: Token, there: Token) -> int:
    """From the nearest square of a large token."""
    if geometry.unit is DistanceUnit.ZONE:
        return round(geometry.distance(here.point, there.point) * SQUARES_A_ZONE)
    return math.ceil(geometry.gap(here, there) + 0.5 - SLACK)
