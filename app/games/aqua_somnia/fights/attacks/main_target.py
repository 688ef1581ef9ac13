"""A shot is at one target, even when it is aimed at a point and catches several."""

import math
from collections.abc import Iterable

from app.games.aqua_somnia.fights.melee.enemies import forced_target, is_enemy
from app.games.aqua_somnia.fights.melee.engagement import opponents_of
from app.games.aqua_somnia.fights.melee.outnumbered import may_target
from app.games.aqua_somnia.fights.turns.distances import are_placed, in_contact, in_sight
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.layouts import DistanceUnit
from app.world.scene import Point


def is_point_blank(campaign: Campaign, one: Character, target: Character) -> bool:
    """A zone has room to shoot in, so there only a melee counts."""
    squares = campaign.geometry is not None and campaign.geometry.unit is not DistanceUnit.ZONE
    if squares and are_placed(campaign, one.id, target.id):
        return in_contact(campaign, one.id, target.id)
    return target.id in opponents_of(campaign, one.id)


def main_target(
    campaign: Campaign, one: Character, caught: Iterable[Character], aim: Point
) -> Character | None:
    """Of the enemies in sight that it catches, the nearest to the aim that the rules allow."""
    forced = forced_target(campaign, one)

    def unlikeliness(other: Character) -> tuple[float, ...]:
        is_barred = is_point_blank(campaign, one, other) or not may_target(campaign, one, other)
        return other.id != forced, is_barred, math.dist(campaign.placed[other.id].point, aim)

    enemies = (other for other in caught if is_enemy(campaign, one, other))
    seen = (other for other in enemies if in_sight(campaign, one.id, other.id))
    return min(seen, key=unlikeliness, default=None)
