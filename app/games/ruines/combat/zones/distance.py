"""Zones, and how far apart two fighters are."""

import math

from app.games.ruines.numbers import numbers_of
from app.world.campaign import Campaign
from app.world.geometry.layouts import SLACK, DistanceUnit
from app.world.scene import Point


def distance(campaign: Campaign, one: str, other: str) -> int:
    """Page 24. In zones. Without a map, everyone is in the same one."""
    start, end = campaign.placed.get(one), campaign.placed.get(other)
    return zones_between(campaign, start.point, end.point) if start and end else 0


def zones_between(campaign: Campaign, start: Point, end: Point) -> int:
    """The two sides of a wall are never the same zone."""
    geometry = campaign.geometry
    if geometry is None:
        return 0
    if geometry.unit is DistanceUnit.ZONE:
        zones = int(geometry.distance(start, end))
    else:
        zones = zones_in(campaign, geometry.metres(start, end))
    return zones or int(geometry.obstacles.stand_between(start, end))


def zones_in(campaign: Campaign, metres: float) -> int:
    """How many zones further on that is. Up to one zone's width, it is still the same."""
    # Ruling: on a grid or a free map, a zone is so many metres across.
    return max(0, math.ceil(metres / numbers_of(campaign).zone_metres - SLACK) - 1)


def in_sight(campaign: Campaign, one: str, other: str) -> bool:
    start, end, geometry = campaign.placed.get(one), campaign.placed.get(other), campaign.geometry
    return not (start and end and geometry) or geometry.is_in_sight(start.point, end.point)


def is_measured(campaign: Campaign) -> bool:
    return campaign.geometry is not None and campaign.geometry.unit is not DistanceUnit.ZONE
