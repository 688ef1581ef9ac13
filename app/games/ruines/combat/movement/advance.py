"""Se déplacer, on a grid or a free map, where each few metres walked in a round count as a zone."""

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
from app.rules.walking import Position, Walk, where_others_stand
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Amount, Id
from app.world.refusal import Conflict
from app.world.scene import Point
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


def _towards(here: Position, goal: Point) -> Point:
    """As near as it takes no run to get."""
    campaign, start = here.campaign, here.token.point
    turn = Turn.of(campaign, here.mover.id)
    metres = metres_left(campaign, here.mover, turn) if turn else here.geometry.metres(start, goal)
    return here.geometry.approach(
        start, goal, metres, where_others_stand(campaign.placed, here.token)
    )


def _stop(here: Position, point: Point) -> Stop:
    """Those who have engaged the mover strike if it ends more than a zone's width from them."""
    campaign = here.campaign
    enemies = provoked_by_leaving(campaign, here.mover)
    tokens = (campaign.placed[enemy.id] for enemy in enemies if enemy.id in campaign.placed)
    return Stop(
        point, tuple(t.character for t in tokens if zones_between(campaign, t.point, point))
    )


class Advance(Action[Course], Walk):
    """On a grid or a free map, moves in a straight line.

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
        here = self.position(campaign)
        require_mobile(draft, mover)
        goal = self.point or _towards(here, self.target_token(campaign).point)
        self.require_way(draft, here, goal)
        course, turn = Course(mover.named, _stop(here, goal)), Turn.of(campaign, mover.id)
        if turn is None:
            return course
        covered = round(turn.covered + here.geometry.metres(here.token.point, goal), 3)
        zones = zones_in(campaign, covered) - zones_in(campaign, turn.covered)
        Turn.write(draft, mover.id, covered=covered)
        is_a_run = zones != 0 and pay_for_move(draft, mover, zones, turn)
        if not is_a_run:
            return course
        short_of_the_goal = _stop(here, _towards(here, goal))
        return replace(course, run=(run_check(campaign, mover, self.modifier), short_of_the_goal))


class Halt(Command):
    """The end of an advance, for whoever is still standing and free after the free attacks."""

    type = "ruines.halt"
    access = Access.REFEREE

    character: Id
    point: Point

    def run(self, draft: Draft) -> None:
        mover, (x, y) = draft.character(self.character), self.point
        require_mobile(draft, mover)
        draft.put(draft.find(draft.campaign.placed, mover.id).but(x=x, y=y))
        draft.say(narration.moved(mover.named))
