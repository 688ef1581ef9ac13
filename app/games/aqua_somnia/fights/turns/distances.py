"""Who is near whom. Without a map, everyone is in contact with everyone else."""

import math

from app.world.campaign import Campaign
from app.world.geometry.layouts import DistanceUnit, Geometry
from app.world.scene import Point, Token

CONTACT, NEAR = 1.5, 2.9
"""In squares: the eight around a token, and the ring beyond."""
AHEAD = math.radians(30)
"""On each side of the line of fire."""


def are_placed(campaign: Campaign, *characters: str) -> bool:
    return campaign.geometry is not None and all(id in campaign.placed for id in characters)


def in_contact(campaign: Campaign, one: str, other: str, squares: float = CONTACT) -> bool:
    geometry, placed = campaign.geometry, campaign.placed
    if geometry is None or not are_placed(campaign, one, other):
        return True
    apart = squares + size_allowance(placed[one], placed[other])
    return is_within(geometry, placed[one].point, placed[other].point, apart)


def would_part(campaign: Campaign, one: str, goal: Point, other: str) -> bool:
    """Whether, from there, it would be out of contact with the other."""
    geometry, placed = campaign.geometry, campaign.placed
    if geometry is None or not are_placed(campaign, one, other):
        return False
    apart = CONTACT + size_allowance(placed[one], placed[other])
    return not is_within(geometry, goal, placed[other].point, apart)


def in_sight(campaign: Campaign, one: str, other: str) -> bool:
    geometry, placed = campaign.geometry, campaign.placed
    if geometry is None or not are_placed(campaign, one, other):
        return True
    return geometry.is_clear(placed[one].point, placed[other].point)


def is_ahead(campaign: Campaign, shooter: str, aimed_at: str, other: str) -> bool:
    start, aim, point = (complex(*campaign.placed[id].point) for id in (shooter, aimed_at, other))
    turned = (point - start) * (aim - start).conjugate()
    within = abs(math.atan2(turned.imag, turned.real)) <= AHEAD
    return within and in_sight(campaign, shooter, other)


def distance(campaign: Campaign, one: str, other: str) -> float:
    geometry, placed = campaign.geometry, campaign.placed
    if geometry is None or not are_placed(campaign, one, other):
        return 0
    return geometry.distance(placed[one].point, placed[other].point)


def size_allowance(one: Token, other: Token) -> float:
    """How much farther apart the centres of large tokens are when they touch."""
    return max(0, (one.size + other.size) / 2 - 1)


def is_within(geometry: Geometry, start: Point, end: Point, squares: float) -> bool:
    if geometry.unit is DistanceUnit.ZONE:
        return geometry.distance(start, end) == 0
    return math.dist(start, end) <= squares and geometry.is_clear(start, end)
