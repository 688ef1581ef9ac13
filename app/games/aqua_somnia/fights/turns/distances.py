"""Who is near whom. Without a map, everyone is in contact with everyone else."""

from app.world.campaign import Campaign
from app.world.geometry.layouts import DistanceUnit, Geometry
from app.world.scene import Point, Token

CONTACT, NEAR = 1.5, 2.9
"""In squares: the eight around a token, and the ring beyond."""


def are_placed(campaign: Campaign, *characters: str) -> bool:
    return campaign.geometry is not None and all(id in campaign.placed for id in characters)


def in_contact(campaign: Campaign, one: str, other: str, squares: float = CONTACT) -> bool:
    geometry, placed = campaign.geometry, campaign.placed
    if geometry is None or not are_placed(campaign, one, other):
        return True
    return _is_within(geometry, placed[one], placed[other], squares)


def would_part(campaign: Campaign, one: str, goal: Point, other: str) -> bool:
    """Whether, from there, it would be out of contact with the other."""
    geometry, placed = campaign.geometry, campaign.placed
    if geometry is None or not are_placed(campaign, one, other):
        return False
    return not _is_within(geometry, placed[one].but(x=goal[0], y=goal[1]), placed[other], CONTACT)


def in_sight(campaign: Campaign, one: str, other: str) -> bool:
    geometry, placed = campaign.geometry, campaign.placed
    if geometry is None or not are_placed(campaign, one, other):
        return True
    return geometry.is_in_sight(placed[one].point, placed[other].point)


def distance(campaign: Campaign, one: str, other: str) -> float:
    geometry, placed = campaign.geometry, campaign.placed
    if geometry is None or not are_placed(campaign, one, other):
        return 0
    return geometry.distance(placed[one].point, placed[other].point)


def _is_within(geometry: Geometry, one: Token, other: Token, squares: float) -> bool:
    if geometry.unit is DistanceUnit.ZONE:
        return geometry.distance(one.point, other.point) == 0
    is_near = geometry.gap(one, other, straight=True) + 1 <= squares
    return is_near and geometry.is_clear(one.point, other.point)
