"""Se déplacer, on a grid or a free map, where each few metres walked in a round count as a zone."""

import math
from dataclasses import dataclass, replace

from app.games.ruines.combat import narration
from app.games.ruines.combat.movement.disengagement import PartingBlow, provoked_by_leaving
from app.games.ruines.combat.movement.running import (
    Obstacle,
    gets_past,
    pay_for_move,
    require_mobile,
    run_check,
)
from app.games.ruines.combat.zones.distance import is_measured, zones_between, zones_in
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.values.contest import Outcome
from app.games.ruines.turn import Turn
from app.rules.command import Access, Action, Command
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.rules.position import Position
from app.rules.walking import Walk, position_of, walk_to
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Amount, Id
from app.world.geometry.ways.way import Way
from app.world.refusal import Conflict
from app.world.scene import Point, Token
from app.world.text import Name


@dataclass(frozen=True, slots=True)
class Stop:
    point: Point
    provoked: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Course:
    name: Name
    goal: Stop
    run: tuple[Obstacle, Stop] | None = None
    """The check that a run takes, and where a failed one ends."""


def advance(play: Play, course: Course) -> None:
    """Pages 23 and 24."""
    mover, stop = course.name.character, course.goal
    if course.run:
        check, short_of_the_goal = course.run
        play.say(narration.run_begins(course.name))
        arrived = gets_past(play, "run", check)
        play.conclude(Verdict(Outcome.WIN if arrived else Outcome.LOSE))
        if not arrived:
            stop = short_of_the_goal  # Ruling: a failed run still covers one zone.
    blows = [PartingBlow(character=enemy, target=mover) for enemy in stop.provoked]
    play.at_end(Draft.then, *blows, Halt(character=mover, point=stop.point))


def zones_left(campaign: Campaign, mover: Character, turn: Turn) -> int:
    """In one move, and without a run."""
    may_act = turn.reacted or (campaign.fight is not None and campaign.fight.turn == mover.side)
    can_pay = may_act and (turn.manoeuvres or turn.actions)
    return (1 if turn.free_step else 0) + (1 if can_pay else 0)


def metres_left(campaign: Campaign, mover: Character, turn: Turn) -> float:
    zones = zones_in(campaign, turn.covered) + 1 + zones_left(campaign, mover, turn)
    return zones * numbers_of(campaign).zone_metres - turn.covered


def _without_a_run(campaign: Campaign, mover: Character) -> float:
    """In metres."""
    turn = Turn.of(campaign, mover.id)
    return metres_left(campaign, mover, turn) if turn else math.inf


def provoked_by_stopping(campaign: Campaign, mover: Character, point: Point) -> tuple[str, ...]:
    """Those who have engaged the mover strike if it ends more than a zone's width from them."""
    enemies = provoked_by_leaving(campaign, mover)
    tokens = (campaign.placed[enemy.id] for enemy in enemies if enemy.id in campaign.placed)
    return tuple(t.character for t in tokens if zones_between(campaign, t.point, point))


def _stop(here: Position, point: Point) -> Stop:
    return Stop(point, provoked_by_stopping(here.campaign, here.mover, point))


class Advance(Action[Course], Walk):
    """On a grid or a free map, moves by the shortest open way.

    It goes to `point`, or as near to `target` as it takes no run to get.
    """

    type = "ruines.advance"
    gm_fields = ("modifier",)
    inputs = Course
    rule = staticmethod(advance)
    rule_id = "ruines.zones"

    modifier: Amount = 0
    """Added to the check of a run."""

    def run(self, draft: Draft) -> Course:
        campaign, mover = draft.campaign, draft.character(self.character)
        if not is_measured(campaign) or mover.id not in campaign.placed:
            raise Conflict("ruines.off-map", name=mover.named)
        here = position_of(draft, mover.id)
        require_mobile(draft, mover)
        way = self.walked(draft, here, self.plan(draft, here))
        course = Course(mover.named, _stop(here, way.end))
        if not self.spend(draft, here, way):
            return course
        without_a_run = here.planner.within(way, _without_a_run(campaign, mover))
        short_of_the_goal = _stop(here, without_a_run.end)
        return replace(course, run=(run_check(campaign, mover, self.modifier), short_of_the_goal))

    def approach(self, here: Position, target: Token, /) -> Way:
        return here.towards(target, _without_a_run(here.campaign, here.mover))

    def require_room(self, draft: Draft, here: Position, goal: Point, /) -> None:
        here.require_room(draft, goal, self.rule_id, foes_only=True)

    def spend(self, draft: Draft, here: Position, way: Way, /) -> bool:
        """Returns whether it takes a run."""
        campaign, turn = here.campaign, Turn.of(here.campaign, self.character)
        if turn is None:
            return False
        covered = round(turn.covered + way.metres, 3)
        zones = zones_in(campaign, covered) - zones_in(campaign, turn.covered)
        Turn.write(draft, self.character, covered=covered)
        return zones != 0 and pay_for_move(draft, here.mover, zones, turn)


class Halt(Command):
    """The end of an advance, for whoever is still standing and free after the free attacks."""

    type = "ruines.halt"
    access = Access.REFEREE

    character: Id
    point: Point

    def run(self, draft: Draft) -> None:
        mover = draft.character(self.character)
        require_mobile(draft, mover)
        draft.say(narration.moved(mover.named))
        walk_to(draft, mover.id, self.point)
