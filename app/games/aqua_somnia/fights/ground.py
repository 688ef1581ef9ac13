"""Moves and distances. Without a map, everyone is within a short move of everyone else."""

import math
from collections.abc import Mapping

from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.fights.initiative import RULE
from app.games.aqua_somnia.health import is_down, require_loose, require_standing
from app.games.aqua_somnia.numbers import numbers_of
from app.games.aqua_somnia.turn import note_turn, turn_of
from app.games.aqua_somnia.words import HELD_FAST
from app.rules.draft import Draft
from app.rules.walking import require_on_the_map, where_others_stand
from app.world.caching.memo import by_identity
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.layouts import Geometry, Unit
from app.world.line import Line, Style
from app.world.refusal import Conflict
from app.world.scene import Point, Token, Zone
from app.world.text import Text

CONTACT, NEAR = 1.5, 2.9
"""In squares: the eight around a token, and the ring beyond."""
AHEAD = math.radians(30)
"""On each side of the line of fire."""
SHORT_ZONES, LONG_ZONES = 1, 2
SLACK = 0.01


def stride(campaign: Campaign, one: Character) -> float:
    """How far it can still go without spending an action."""
    turn = turn_of(campaign, one.id)
    stuck = is_down(campaign, one) or has(campaign, one.id, *HELD_FAST)
    return length_left(campaign, one, turn.ran) if turn and not stuck else 0


def require_way(draft: Draft, one: Character, goal: Point) -> float:
    """That it can get there with a long move. Returns how far that is."""
    campaign = draft.campaign
    geometry, token = campaign.geometry, campaign.placed.get(one.id)
    if geometry is None or token is None:
        raise Conflict("not-on-the-map", name=one.named)
    require_on_the_map(geometry, goal)
    require_standing(draft, one)
    require_loose(draft, one)
    if not geometry.is_clear(token.point, goal):
        raise Conflict("wall-in-the-way")
    length = geometry.distance(token.point, goal)
    within = not turn_of(campaign, one.id) or length <= length_left(campaign, one, True) + SLACK
    draft.require(within, "aqua-somnia.too-long", RULE, name=one.named)
    return length


def go_to(draft: Draft, character: str, goal: Point) -> None:
    geometry, token = draft.campaign.geometry, draft.campaign.placed.get(character)
    if geometry is None or token is None:
        return
    if turn := turn_of(draft.campaign, character):
        walked = turn.walked + geometry.distance(token.point, goal)
        note_turn(draft, character, walked=round(walked, 3))
    draft.put(token.but(x=goal[0], y=goal[1]))
    told = Text("token.moved", name=draft.character(character).named)
    draft.say(Line(told, Style.QUIET, rule=RULE))


def close_in(draft: Draft, one: Character, target: Character) -> None:
    """The short move that goes with a blow."""
    campaign, geometry = draft.campaign, draft.campaign.geometry
    if geometry is None or in_contact(campaign, one.id, target.id):
        return
    goal = towards(campaign, geometry, one.id, target.id, stride(campaign, one))
    go_to(draft, one.id, goal)
    reached = in_contact(draft.campaign, one.id, target.id)
    draft.require(reached, "aqua-somnia.too-far", RULE, name=target.named)


def is_within_a_stride(campaign: Campaign, one: Character, target: Character) -> bool:
    geometry = campaign.geometry
    if geometry is None or in_contact(campaign, one.id, target.id):
        return True
    if geometry.unit is Unit.ZONE:
        return distance(campaign, one.id, target.id) <= stride(campaign, one)
    goal = towards(campaign, geometry, one.id, target.id, stride(campaign, one))
    own, other = campaign.placed[one.id], campaign.placed[target.id]
    return _is_within(geometry, goal, other.point, CONTACT + _bulk(own, other))


def are_placed(campaign: Campaign, *characters: str) -> bool:
    return campaign.geometry is not None and all(id in campaign.placed for id in characters)


def in_contact(campaign: Campaign, one: str, other: str, squares: float = CONTACT) -> bool:
    geometry, placed = campaign.geometry, campaign.placed
    if geometry is None or not are_placed(campaign, one, other):
        return True
    apart = squares + _bulk(placed[one], placed[other])
    return _is_within(geometry, placed[one].point, placed[other].point, apart)


def would_part(campaign: Campaign, one: str, goal: Point, other: str) -> bool:
    """Whether, from there, it would be out of contact with the other."""
    geometry, placed = campaign.geometry, campaign.placed
    if geometry is None or not are_placed(campaign, one, other):
        return False
    apart = CONTACT + _bulk(placed[one], placed[other])
    return not _is_within(geometry, goal, placed[other].point, apart)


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


def _bulk(one: Token, other: Token) -> float:
    """How much farther apart the centres of large tokens are when they touch."""
    return max(0, (one.size + other.size) / 2 - 1)


def _is_within(geometry: Geometry, start: Point, end: Point, squares: float) -> bool:
    if geometry.unit is Unit.ZONE:
        return geometry.distance(start, end) == 0
    return math.dist(start, end) <= squares and geometry.is_clear(start, end)


def length_left(campaign: Campaign, one: Character, long: bool) -> float:
    """In the geometry's unit."""
    geometry, turn, numbers = campaign.geometry, turn_of(campaign, one.id), numbers_of(campaign)
    if geometry is None:
        return 0
    if geometry.unit is Unit.ZONE:
        whole: float = LONG_ZONES if long else SHORT_ZONES
    else:
        whole = geometry.length_of(max(numbers.short_move, numbers.long_move * long))
    return max(0, whole - (turn.walked if turn else 0))


def towards(campaign: Campaign, geometry: Geometry, one: str, other: str, length: float) -> Point:
    start, goal = campaign.placed[one].point, campaign.placed[other].point
    if geometry.unit is not Unit.ZONE:
        taken = where_others_stand(campaign.placed, campaign.placed[one])
        return geometry.approach(start, goal, length / geometry.length_of(1), taken)
    here, there = geometry.zone_at(start), geometry.zone_at(goal)
    route = (geometry.zones.route(here, there) if here and there else None) or ()
    passed = route[: int(length)]
    if not passed:
        return start
    return _free_spot(geometry, passed[-1], campaign.placed, campaign.placed[one])


@by_identity(32)
def _free_spot(geometry: Geometry, zone: Zone, placed: Mapping[str, Token], own: Token) -> Point:
    """A fighter's offers ask for it once for each enemy in that zone."""
    return geometry.free_spot(zone, where_others_stand(placed, own))
