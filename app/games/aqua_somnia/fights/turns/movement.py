"""Page 25, "Les combats". A turn is a short move and an action, or a long move."""

from collections.abc import Mapping

from app.games.aqua_somnia.character.actions import Turn, require_free_to_move
from app.games.aqua_somnia.character.conditions import CANNOT_MOVE
from app.games.aqua_somnia.character.pv import is_down, require_standing
from app.games.aqua_somnia.fights.turns import narration
from app.games.aqua_somnia.fights.turns.distances import (
    distance,
    in_contact,
    would_part,
)
from app.games.aqua_somnia.numbers import numbers_of
from app.rules.draft import Draft
from app.rules.effects import has
from app.rules.walking import require_on_the_map, where_others_stand
from app.world.caching.memo import by_identity
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.layouts import DistanceUnit, Geometry
from app.world.refusal import Conflict
from app.world.scene import Point, Token, Zone

RULE = "aqua-somnia.initiative"
# Ruling: the book gives no lengths. In metres they are house rules, in `numbers.py`.
SHORT_ZONES, LONG_ZONES = 1, 2
SLACK = 0.01


def movement_left(campaign: Campaign, one: Character) -> float:
    """How far it can still go without spending an action."""
    turn = Turn.of(campaign, one.id)
    stuck = is_down(campaign, one) or has(campaign, one.id, *CANNOT_MOVE)
    return length_left(campaign, one, turn.ran) if turn and not stuck else 0


def length_left(campaign: Campaign, one: Character, long: bool) -> float:
    """In the geometry's unit."""
    geometry, turn, numbers = campaign.geometry, Turn.of(campaign, one.id), numbers_of(campaign)
    if geometry is None:
        return 0
    if geometry.unit is DistanceUnit.ZONE:
        whole: float = LONG_ZONES if long else SHORT_ZONES
    else:
        metres = max(numbers.short_move, numbers.long_move) if long else numbers.short_move
        whole = geometry.length_of(metres)
    return max(0, whole - (turn.walked if turn else 0))


def require_way(draft: Draft, one: Character, goal: Point) -> float:
    """That it can get there with a long move. Returns how far that is."""
    campaign = draft.campaign
    geometry, token = campaign.geometry, campaign.placed.get(one.id)
    if geometry is None or token is None:
        raise Conflict("not-on-the-map", name=one.named)
    require_on_the_map(geometry, goal)
    require_standing(draft, one)
    require_free_to_move(draft, one)
    if not geometry.is_clear(token.point, goal):
        raise Conflict("wall-in-the-way")
    length = geometry.distance(token.point, goal)
    within = not Turn.of(campaign, one.id) or length <= length_left(campaign, one, True) + SLACK
    draft.require(within, "aqua-somnia.too-long", RULE, name=one.named)
    return length


def go_to(draft: Draft, character: str, goal: Point) -> None:
    geometry, token = draft.campaign.geometry, draft.campaign.placed.get(character)
    if geometry is None or token is None:
        return
    if turn := Turn.of(draft.campaign, character):
        walked = turn.walked + geometry.distance(token.point, goal)
        Turn.write(draft, character, walked=round(walked, 3))
    draft.put(token.but(x=goal[0], y=goal[1]))
    draft.say(narration.moved(draft.character(character).named))


def close_in(draft: Draft, one: Character, target: Character) -> None:
    """The short move that goes with a blow."""
    campaign, geometry = draft.campaign, draft.campaign.geometry
    if geometry is None or in_contact(campaign, one.id, target.id):
        return
    goal = towards(campaign, geometry, one.id, target.id, movement_left(campaign, one))
    go_to(draft, one.id, goal)
    reached = in_contact(draft.campaign, one.id, target.id)
    draft.require(reached, "aqua-somnia.too-far", RULE, name=target.named)


def is_within_a_short_move(campaign: Campaign, one: Character, target: Character) -> bool:
    geometry = campaign.geometry
    if geometry is None or in_contact(campaign, one.id, target.id):
        return True
    if geometry.unit is DistanceUnit.ZONE:
        return distance(campaign, one.id, target.id) <= movement_left(campaign, one)
    goal = towards(campaign, geometry, one.id, target.id, movement_left(campaign, one))
    return not would_part(campaign, one.id, goal, target.id)


def towards(campaign: Campaign, geometry: Geometry, one: str, other: str, length: float) -> Point:
    start, goal = campaign.placed[one].point, campaign.placed[other].point
    if geometry.unit is not DistanceUnit.ZONE:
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
