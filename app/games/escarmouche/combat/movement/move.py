"""One move, and the move of all the adversaries at once."""

import math
from collections.abc import Iterator

from app.games.escarmouche.combat import narration
from app.games.escarmouche.combat.movement.pace import is_rooted, metres_left, pace_of
from app.games.escarmouche.combat.placement.enemies import nearest_enemy
from app.games.escarmouche.combat.placement.range import is_walled_off, metres_between
from app.games.escarmouche.combat.techniques.back_to_back import require_no_partner
from app.games.escarmouche.combat.turn import Phase, Turn, is_at
from app.games.escarmouche.combat.vehicles import distance_to_keep
from app.games.escarmouche.combat.weapons_and_armour import weapons_of
from app.games.escarmouche.hit_points.thresholds import is_down, require_standing
from app.games.escarmouche.sheet import sheet_of
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.position import Position
from app.rules.walking import Walk, position_of
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.ways.way import Way
from app.world.journal.entry import Kind
from app.world.line import Line
from app.world.refusal import Conflict
from app.world.scene import Point, Token

RULE = "escarmouche.movement"


class Move(Walk):
    """Moves to `point`, or as near to `target` as the round allows.

    A vehicle keeps, or backs away to, its minimum range. A fighter moves while the fight's `turn`
    is `move`. A player's drag means this.
    """

    type = "escarmouche.move"
    rule_id = RULE

    def require_free(self, draft: Draft, mover: Character, /) -> None:
        # No override can move someone who is off the map, so that refusal comes first.
        campaign = position_of(draft, mover.id).campaign
        is_time = is_at(campaign, Phase.MOVE) or Turn.of(campaign, mover.id) is None
        require_standing(draft, mover)
        draft.require(is_time, "escarmouche.moves-come-last", RULE)
        draft.require(not is_rooted(campaign, mover), "escarmouche.rooted", RULE, name=mover.named)
        require_no_partner(draft, mover)

    def approach(self, here: Position, target: Token, /) -> Way:
        left, to_keep = metres_left(here.campaign, here.mover), distance_to_keep(here.mover)
        if not to_keep:
            return here.nearer(target, left)
        gap = round(here.geometry.metres(here.token.point, target.point), 1)
        if gap >= to_keep:
            return here.nearer(target, min(left, gap - to_keep))
        return _back_away(here, target, to_keep, left)

    def require_room(self, draft: Draft, here: Position, goal: Point, /) -> None:
        if not sheet_of(here.mover).is_vehicle:
            super().require_room(draft, here, goal)

    def spend(self, draft: Draft, here: Position, way: Way, /) -> None:
        campaign, mover = here.campaign, here.mover
        state = Turn.of(campaign, mover.id)
        if state is None:
            return
        metres, left = round(way.metres, 1), metres_left(campaign, mover)
        lengths = {"length": narration.in_metres(metres), "left": narration.in_metres(left)}
        draft.require(metres <= left, "escarmouche.move-too-long", RULE, **lengths)
        walked = round(state.walked + metres, 1)
        Turn.write(draft, mover.id, walked=walked, pace=pace_of(campaign, mover))

    def told(self, here: Position, way: Way, /) -> Line:
        return narration.moves(here.mover.named, round(way.metres, 1))


def is_in_the_way(campaign: Campaign, other: Character) -> bool:
    # Ruling: a move can end on a vehicle, or over the fallen, and on nobody else.
    return not (sheet_of(other).is_vehicle or is_down(other))


def _back_away(here: Position, target: Token, to_keep: int, left: float) -> Way:
    """A move is a whole number of squares, so it aims one beyond the distance to keep."""
    bearing = math.atan2(here.token.y - target.y, here.token.x - target.x)
    squares = to_keep / here.campaign.scenes[target.scene].metres + 1
    goal = target.x + squares * math.cos(bearing), target.y + squares * math.sin(bearing)
    way = here.planner.towards(goal, left, size=None)
    if not way.steps:
        raise Conflict("escarmouche.no-further", name=here.mover.named)
    return way


class CloseIn(Command):
    """Each adversary in sight who has no hero in range walks towards the nearest."""

    type = "escarmouche.close-in"
    kind = Kind.ACTION

    def run(self, draft: Draft) -> None:
        draft.require(is_at(draft.campaign, Phase.MOVE), "escarmouche.moves-come-last", RULE)
        moves = list(_moves_to_close_in(draft.campaign))
        if not moves:
            raise Conflict("escarmouche.nobody-to-move")
        draft.say(narration.adversaries_close_in())
        draft.then(*moves)


def _moves_to_close_in(campaign: Campaign) -> Iterator[Move]:
    for adversary in campaign.fighters:
        if adversary.is_hero or adversary.hidden:
            continue
        hero = nearest_enemy(campaign, adversary)
        if (
            hero
            and _is_out_of_range(campaign, adversary, hero)
            and metres_left(campaign, adversary)
        ):
            yield Move(character=adversary.id, target=hero.id)


def _is_out_of_range(campaign: Campaign, one: Character, other: Character) -> bool:
    gap, reach = metres_between(campaign, one, other), weapons_of(campaign, one)[0].range.maximum
    return gap is not None and (gap > reach or is_walled_off(campaign, one, other, reach))
