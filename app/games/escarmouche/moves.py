"""The moves that end a round: 5 m after fighting, else 10 m in the combat area and 20 m outside."""

import math

from app.games.escarmouche.effects import Condition, has
from app.games.escarmouche.enemies import enemies_of, nearest_enemy, standoff
from app.games.escarmouche.gear import weapons_of
from app.games.escarmouche.ground import in_metres, is_in_combat_area, metres_between
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.rounds import Part, Phase, Technique, is_at, mark, part_of, require_able
from app.games.escarmouche.sheet import sheet_of
from app.games.escarmouche.techniques import backers
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.walking import Position, Walk
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.layouts import Unit
from app.world.journal.entry import Kind
from app.world.refusal import Conflict
from app.world.scene import Point, Token
from app.world.text import Text

RULE = "escarmouche.movement"


class Move(Walk):
    type = "escarmouche.move"

    def run(self, draft: Draft) -> None:
        campaign, one = draft.campaign, draft.character(self.character)
        here = self.position(campaign)
        geometry, token = here.geometry, here.token
        _require_free(draft, one)
        x, y = goal = self.point or _station(here, one, self.target_token(campaign))
        metres = round(geometry.metres(token.point, goal), 1)
        draft.require(geometry.is_clear(token.point, goal), "wall-in-the-way", RULE)
        if not sheet_of(one).is_vehicle:
            here.require_room(draft, goal, RULE, _is_in_the_way)
        if part := part_of(campaign, one.id):
            length, left = in_metres(metres), metres_left(campaign, one)
            code = "escarmouche.move-too-long"
            draft.require(metres <= left, code, RULE, length=length, left=in_metres(left))
            mark(draft, one.id, walked=round(part.walked + metres, 1), pace=pace_of(campaign, one))
        draft.put(token.but(x=x, y=y))
        told = Text("escarmouche.moved", name=one.named, length=in_metres(metres))
        draft.note(told, rule=RULE, icon="boot")


class CloseIn(Command):
    """Each adversary in sight who has no hero in range walks towards the nearest."""

    type = "escarmouche.close-in"
    kind = Kind.ACTION

    def run(self, draft: Draft) -> None:
        campaign = draft.campaign
        draft.require(is_at(campaign, Phase.MOVE), "escarmouche.moves-come-last", RULE)
        moves = []
        for one in (each for each in campaign.fighters if not (each.is_hero or each.hidden)):
            hero = nearest_enemy(campaign, one)
            gap = metres_between(campaign, one.id, hero.id) if hero else None
            reach = weapons_of(campaign, one)[0].farthest
            if hero and gap is not None and gap > reach and metres_left(campaign, one):
                moves.append(Move(character=one.id, target=hero.id))
        if not moves:
            raise Conflict("escarmouche.nobody-to-move")
        draft.note(Text("escarmouche.closing-in"), rule=RULE, icon="arrow")
        draft.then(*moves)


def targets_of(campaign: Campaign, one: Character) -> list[Character]:
    """Those who are down come last, while there is life in them."""
    if is_at(campaign, Phase.DECLARE):
        return []
    others = ((e, sheet_of(e)) for e in campaign.fighters if e.side is not one.side)
    fallen = (enemy for enemy, sheet in others if sheet.is_down and not sheet.is_dead)
    return [*enemies_of(campaign, one), *fallen]


def pace_of(campaign: Campaign, one: Character) -> int:
    """The metres that this round allows."""
    numbers, part = numbers_of(campaign), part_of(campaign, one.id) or Part()
    if sheet_of(one).is_down or has(campaign, one.id, Condition.ROOTED) or backers(campaign, one):
        return 0
    if part.fought:
        return numbers.fighting_pace
    if part.pace is not None:
        return part.pace
    return numbers.area_pace if is_in_combat_area(campaign, one.id) else numbers.open_pace


def metres_left(campaign: Campaign, one: Character) -> float:
    part = part_of(campaign, one.id)
    return max(0, round(pace_of(campaign, one) - part.walked, 1)) if part else math.inf


def walk(campaign: Campaign, token: Token, to: Point) -> Move | None:
    """Outside a fight, whoever can move goes anywhere."""
    one = campaign.characters[token.character]
    counted = campaign.fight or sheet_of(one).is_down
    rooted = has(campaign, one.id, Condition.ROOTED)
    return Move(character=one.id, point=to) if counted or rooted else None


def stride(campaign: Campaign, one: Character) -> float:
    geometry, moving = campaign.geometry, is_at(campaign, Phase.MOVE) and part_of(campaign, one.id)
    if not moving or geometry is None or geometry.unit is Unit.ZONE:
        return 0
    return geometry.length_of(metres_left(campaign, one))


def _is_in_the_way(other: Character) -> bool:
    """One can stand on a vehicle, or over the fallen."""
    return not (sheet_of(other).is_vehicle or sheet_of(other).is_down)


def _station(here: Position, one: Character, target: Token) -> Point:
    """As near to it as the round and the standoff allow, which may mean backing away."""
    campaign, start = here.campaign, here.token.point
    left, gap = metres_left(campaign, one), round(here.geometry.metres(start, target.point), 1)
    if not (least := standoff(one)):
        return here.nearer(target, left)
    if gap >= least:
        return here.nearer(target, min(left, gap - least))
    # A move is a whole number of squares, so it aims one beyond the minimum range.
    bearing = math.atan2(start[1] - target.y, start[0] - target.x)
    squares = least / campaign.scenes[target.scene].metres + 1
    goal = target.x + squares * math.cos(bearing), target.y + squares * math.sin(bearing)
    spot = here.towards(goal, left)
    if spot == start:
        raise Conflict("escarmouche.no-further", name=one.named)
    return spot


def _require_free(draft: Draft, one: Character) -> None:
    campaign, name = draft.campaign, one.named
    in_time = is_at(campaign, Phase.MOVE) or part_of(campaign, one.id) is None
    rooted, backed = has(campaign, one.id, Condition.ROOTED), backers(campaign, one)
    require_able(draft, one)
    draft.require(in_time, "escarmouche.moves-come-last", RULE)
    draft.require(not rooted, "escarmouche.rooted", RULE, name=name)
    draft.require(not backed, "escarmouche.backed", Technique.BACK_TO_BACK.rule, name=name)
