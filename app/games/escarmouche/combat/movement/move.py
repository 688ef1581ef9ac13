"""One move, and the move of all the adversaries at once."""

import math
from collections.abc import Iterator

from app.games.escarmouche.combat import narration
from app.games.escarmouche.combat.movement.pace import is_rooted, metres_left, pace_of
from app.games.escarmouche.combat.placement.enemies import nearest_enemy
from app.games.escarmouche.combat.placement.range import metres_between
from app.games.escarmouche.combat.techniques.back_to_back import require_no_partner
from app.games.escarmouche.combat.turn import Phase, Turn, is_at
from app.games.escarmouche.combat.vehicles import distance_to_keep
from app.games.escarmouche.combat.weapons_and_armour import weapons_of
from app.games.escarmouche.hit_points.thresholds import is_down, require_standing
from app.games.escarmouche.sheet import sheet_of
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.walking import Position, Walk
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.journal.entry import Kind
from app.world.line import Line
from app.world.refusal import Conflict
from app.world.scene import Point, Token

RULE = "escarmouche.movement"


class Move(Walk):
    """Moves straight to `point`, or as near to `target` as the round allows.

    A vehicle keeps, or backs away to, its minimum range. A fighter moves while the fight's `turn`
    is `move`. A player's drag means this.
    """

    type = "escarmouche.move"
    rule_id = RULE

    def require_free(self, draft: Draft, mover: Character, /) -> None:
        # No override can move someone who is off the map, so that refusal comes first.
        campaign = self.position(draft.campaign).campaign
        is_time = is_at(campaign, Phase.MOVE) or Turn.of(campaign, mover.id) is None
        require_standing(draft, mover)
        draft.require(is_time, "escarmouche.moves-come-last", RULE)
        draft.require(not is_rooted(campaign, mover), "escarmouche.rooted", RULE, name=mover.named)
        require_no_partner(draft, mover)

    def approach(self, here: Position, target: Token, /) -> Point:
        left, to_keep = metres_left(here.campaign, here.mover), distance_to_keep(here.mover)
        if not to_keep:
            return here.nearer(target, left)
        gap = _metres_to(here, target.point)
        if gap >= to_keep:
            return here.nearer(target, min(left, gap - to_keep))
        return _back_away(here, target, to_keep, left)

    def require_way(self, draft: Draft, here: Position, goal: Point, /) -> None:
        super().require_way(draft, here, goal)
        if not sheet_of(here.mover).is_vehicle:
            here.require_room(draft, goal, RULE, _is_in_the_way)

    def spend(self, draft: Draft, here: Position, goal: Point, /) -> None:
        campaign, mover = here.campaign, here.mover
        state = Turn.of(campaign, mover.id)
        if state is None:
            return
        metres, left = _metres_to(here, goal), metres_left(campaign, mover)
        lengths = {"length": narration.in_metres(metres), "left": narration.in_metres(left)}
        draft.require(metres <= left, "escarmouche.move-too-long", RULE, **lengths)
        walked = round(state.walked + metres, 1)
        Turn.write(draft, mover.id, walked=walked, pace=pace_of(campaign, mover))

    def told(self, here: Position, goal: Point, /) -> Line:
        return narration.moves(here.mover.named, _metres_to(here, goal))


def _metres_to(here: Position, point: Point) -> float:
    return round(here.geometry.metres(here.token.point, point), 1)


def _is_in_the_way(other: Character) -> bool:
    # Ruling: a move can end on a vehicle, or over the fallen, and on nobody else.
    return not (sheet_of(other).is_vehicle or is_down(other))


def _back_away(here: Position, target: Token, to_keep: int, left: float) -> Point:
    """A move is a whole number of squares, so it aims one beyond the distance to keep."""
    bearing = math.atan2(here.token.y - target.y, here.token.x - target.x)
    squares = to_keep / here.campaign.scenes[target.scene].metres + 1
    goal = target.x + squares * math.cos(bearing), target.y + squares * math.sin(bearing)
    spot = here.towards(goal, left)
    if spot == here.token.point:
        raise Conflict("escarmouche.no-further", name=here.mover.named)
    return spot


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
        gap = metres_between(campaign, adversary, hero) if hero else None
        reach = weapons_of(campaign, adversary)[0].range.maximum
        if hero and gap is not None and gap > reach and metres_left(campaign, adversary):
            yield Move(character=adversary.id, target=hero.id)
