"""Moves and distances. Without a map, everyone is within a short move of everyone else."""

import math

from app.games.aqua_somnia.fights.initiative import RULE, PassTurn, take_turn
from app.games.aqua_somnia.health import is_down, require_standing
from app.games.aqua_somnia.numbers import numbers_of
from app.games.aqua_somnia.turn import note_turn, turn_of
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.walking import Walk
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.layouts import Geometry, Unit
from app.world.line import Line, Style
from app.world.refusal import Conflict
from app.world.scene import Point, Token
from app.world.text import Text

CONTACT, NEAR = 1.5, 2.9
"""In squares: the eight around a token, and the ring beyond."""
AHEAD = math.radians(30)
"""On each side of the line of fire."""
SHORT_ZONES, LONG_ZONES = 1, 2
SLACK = 0.01


class Move(Walk):
    """A long move takes the action."""

    type = "aqua-somnia.move"

    def run(self, draft: Draft) -> None:
        campaign, one = draft.campaign, draft.character(self.character)
        here = self.footing(campaign)
        geometry, token, farthest = here.geometry, here.token, _left(campaign, one, long=True)
        require_standing(draft, one)
        goal = self.point or _towards(
            campaign, geometry, one.id, self.quarry(campaign).character, farthest
        )
        if not geometry.is_clear(token.point, goal):
            raise Conflict("wall-in-the-way")
        if turn := turn_of(campaign, one.id):
            length = geometry.distance(token.point, goal)
            within = length <= farthest + SLACK
            draft.require(within, "aqua-somnia.too-long", RULE, name=one.named)
            if length > stride(campaign, one) + SLACK and not turn.ran:
                take_turn(draft, one)
                note_turn(draft, one.id, ran=True)
                draft.note(Text("aqua-somnia.ran", name=one.named), rule=RULE, icon="boot")
                draft.then(PassTurn())
        _step(draft, geometry, token, goal)


def walk(campaign: Campaign, token: Token, to: Point) -> Command | None:
    counted = turn_of(campaign, token.character) and campaign.placed.get(token.character) == token
    return Move(character=token.character, point=to) if counted and campaign.geometry else None


def stride(campaign: Campaign, one: Character) -> float:
    """How far it can still go without spending an action."""
    turn = turn_of(campaign, one.id)
    return _left(campaign, one, turn.ran) if turn and not is_down(campaign, one) else 0


def close_in(draft: Draft, one: Character, target: Character) -> None:
    """The short move that goes with a blow."""
    campaign, geometry = draft.campaign, draft.campaign.geometry
    if geometry is None or in_contact(campaign, one.id, target.id):
        return
    goal = _towards(campaign, geometry, one.id, target.id, stride(campaign, one))
    _step(draft, geometry, campaign.placed[one.id], goal)
    reached = in_contact(draft.campaign, one.id, target.id)
    draft.require(reached, "aqua-somnia.too-far", RULE, name=target.named)


def is_within_a_stride(campaign: Campaign, one: Character, target: Character) -> bool:
    geometry = campaign.geometry
    if geometry is None or in_contact(campaign, one.id, target.id):
        return True
    if geometry.unit is Unit.ZONE:
        return distance(campaign, one.id, target.id) <= stride(campaign, one)
    goal = _towards(campaign, geometry, one.id, target.id, stride(campaign, one))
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


def _left(campaign: Campaign, one: Character, long: bool) -> float:
    """In the geometry's unit."""
    geometry, turn, numbers = campaign.geometry, turn_of(campaign, one.id), numbers_of(campaign)
    if geometry is None:
        return 0
    if geometry.unit is Unit.ZONE:
        whole: float = LONG_ZONES if long else SHORT_ZONES
    else:
        whole = geometry.length_of(max(numbers.short_move, numbers.long_move * long))
    return max(0, whole - (turn.walked if turn else 0))


def _towards(campaign: Campaign, geometry: Geometry, one: str, other: str, length: float) -> Point:
    start, goal = campaign.placed[one].point, campaign.placed[other].point
    taken = [token.point for id, token in campaign.placed.items() if id != one]
    if geometry.unit is not Unit.ZONE:
        return geometry.approach(start, goal, length / geometry.length_of(1), taken)
    here, there = geometry.zone_at(start), geometry.zone_at(goal)
    route = (geometry.zones.route(here, there) if here and there else None) or ()
    passed = route[: int(length)]
    return geometry.free_spot(passed[-1], taken) if passed else start


def _step(draft: Draft, geometry: Geometry, token: Token, goal: Point) -> None:
    one = draft.character(token.character)
    if turn := turn_of(draft.campaign, one.id):
        walked = turn.walked + geometry.distance(token.point, goal)
        note_turn(draft, one.id, walked=round(walked, 3))
    draft.put(token.but(x=goal[0], y=goal[1]))
    draft.say(Line(Text("token.moved", name=one.named), Style.QUIET, rule=RULE))
