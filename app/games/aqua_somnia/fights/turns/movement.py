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
from app.rules.position import Position, require_on_the_map, where_others_stand
from app.rules.walking import follow, position_of, up_to_an_obstacle, walk_to
from app.world.caching.memo import by_identity
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.layouts import DistanceUnit, Geometry
from app.world.geometry.ways.way import Way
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


def is_in_the_way(campaign: Campaign, other: Character) -> bool:
    return not is_down(campaign, other)


def require_way(draft: Draft, one: Character, goal: Point) -> Way:
    """That it can get there with a long move."""
    campaign, here = draft.campaign, position_of(draft, one.id)
    require_on_the_map(here.geometry, goal)
    require_standing(draft, one)
    require_free_to_move(draft, one)
    way = here.require_way(draft, goal, RULE)
    here.require_room(draft, goal, RULE, foes_only=True)
    within = not Turn.of(campaign, one.id) or way.length <= length_left(campaign, one, True) + SLACK
    draft.require(within, "aqua-somnia.too-long", RULE, name=one.named)
    return way


def go_to(draft: Draft, character: str, goal: Point) -> None:
    if draft.campaign.geometry and character in draft.campaign.placed:
        draft.say(narration.moved(draft.character(character).named))
        _count(draft, character, walk_to(draft, character, goal))


def go_along(draft: Draft, character: str, way: Way) -> None:
    draft.say(narration.moved(draft.character(character).named))
    follow(draft, character, way)
    _count(draft, character, way)


def close_in(draft: Draft, one: Character, target: Character) -> None:
    """The short move that goes with a blow. Whoever comes into sight does not stop it."""
    campaign = draft.campaign
    if in_contact(campaign, one.id, target.id):
        return
    way = towards(campaign, one.id, target.id, movement_left(campaign, one))
    go_along(draft, one.id, up_to_an_obstacle(draft, position_of(draft, one.id), way))
    reached = in_contact(draft.campaign, one.id, target.id)
    draft.require(reached, "aqua-somnia.too-far", RULE, name=target.named)


def is_within_a_short_move(campaign: Campaign, one: Character, target: Character) -> bool:
    geometry = campaign.geometry
    if geometry is None or in_contact(campaign, one.id, target.id):
        return True
    if geometry.unit is DistanceUnit.ZONE:
        return distance(campaign, one.id, target.id) <= movement_left(campaign, one)
    way = towards(campaign, one.id, target.id, movement_left(campaign, one))
    return not would_part(campaign, one.id, way.end, target.id)


def towards(campaign: Campaign, one: str, other: str, length: float) -> Way:
    here, target = Position.of(campaign, one, is_in_the_way), campaign.placed[other]
    geometry, nowhere = here.geometry, Way(here.geometry, here.token.point)
    if geometry.unit is not DistanceUnit.ZONE:
        return here.towards(target, length / geometry.length_of(1))
    start, end = geometry.zone_at(here.token.point), geometry.zone_at(target.point)
    route = (geometry.zones.route(start, end) if start and end else None) or ()
    passed = route[: int(length)]
    if not passed:
        return nowhere
    goal = _free_spot(geometry, passed[-1], campaign.placed, here.token)
    return here.planner.way_to(goal) or nowhere


def _count(draft: Draft, character: str, way: Way) -> None:
    if turn := Turn.of(draft.campaign, character):
        Turn.write(draft, character, walked=round(turn.walked + way.length, 3))


@by_identity(32)
def _free_spot(geometry: Geometry, zone: Zone, placed: Mapping[str, Token], own: Token) -> Point:
    """A fighter's offers ask for it once for each enemy in that zone."""
    return geometry.free_spot(zone, where_others_stand(placed, own))
