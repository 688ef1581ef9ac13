"""Moving on a grid or a free map, where each few metres walked in a round count as a zone."""

from dataclasses import dataclass

from app.games.ruines.attacks import PartingBlow
from app.games.ruines.chances.settle import settle
from app.games.ruines.conditions import can_move
from app.games.ruines.contest import Contest, Outcome, throw
from app.games.ruines.ground import zones_between, zones_in
from app.games.ruines.movement import (
    Hurdle,
    Move,
    change_of_zone,
    pay_for_zones,
    require_clear,
    require_mobile,
    run_check,
)
from app.games.ruines.numbers import numbers_of
from app.games.ruines.telling import title
from app.games.ruines.ties import engagers_of
from app.games.ruines.turn import Turn, note_turn, turn_of
from app.rules.command import Access, Action, Command
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.rules.walking import require_on_the_map, where_others_stand
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Amount, Id
from app.world.geometry.layouts import Geometry, Unit
from app.world.line import Line, Style
from app.world.refusal import Conflict, Invalid
from app.world.scene import Point, Token
from app.world.text import Name, Text

RULE = "ruines.zones"


@dataclass(frozen=True, slots=True)
class Stop:
    point: Point
    provoked: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Course:
    name: Name
    goal: Stop
    run: tuple[Hurdle, Stop] | None = None
    """The check that a run takes, and where a failed one ends."""


def advance(play: Play, course: Course) -> None:
    mover, stop = course.name.character, course.goal
    if course.run:
        (own, bar), short = course.run
        play.say(title("ruines.title.run", RULE, "arrow", name=course.name))
        contest = settle(play, Contest(throw(play, "run", own), bar), "run")
        failed = contest.outcome(contest.actor) is Outcome.LOSE
        play.conclude(Verdict(Outcome.LOSE if failed else Outcome.WIN))
        stop = short if failed else stop
    blows = (PartingBlow(character=enemy, target=mover) for enemy in stop.provoked)
    play.at_end(Draft.then, *blows, Halt(character=mover, point=stop.point))


class Advance(Action[Course]):
    """In a straight line: to `point`, or as near to `target` as it takes no run to get."""

    type = "ruines.advance"
    gm_fields = ("modifier",)
    inputs = Course
    rule = staticmethod(advance)

    point: Point | None = None
    target: Id = ""
    modifier: Amount = 0

    def run(self, draft: Draft) -> Course:
        campaign, mover = draft.campaign, draft.character(self.character)
        geometry, token = campaign.geometry, campaign.placed.get(mover.id)
        if geometry is None or geometry.unit is Unit.ZONE or token is None:
            raise Conflict("ruines.off-map", name=mover.named)
        if self.point:
            require_on_the_map(geometry, self.point)
        require_mobile(draft, mover)
        goal = self.point or self._near_target(campaign, geometry, token)
        require_clear(draft, mover, goal)
        course, turn = (
            Course(mover.named, _stop(campaign, mover, goal)),
            turn_of(campaign, mover.id),
        )
        if turn is None:
            return course
        covered = round(turn.covered + geometry.metres(token.point, goal), 3)
        zones = zones_in(campaign, covered) - zones_in(campaign, turn.covered)
        note_turn(draft, mover.id, covered=covered)
        if not (zones and pay_for_zones(draft, mover, zones, turn.free_step)):
            return course
        short = _stop(campaign, mover, _towards(campaign, geometry, token, goal))
        return Course(mover.named, course.goal, (run_check(campaign, mover, self.modifier), short))

    def _near_target(self, campaign: Campaign, geometry: Geometry, token: Token) -> Point:
        target = campaign.placed.get(self.target)
        if target is None or target is token:
            raise Invalid("invalid.choice", field="target")
        return _towards(campaign, geometry, token, target.point)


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
        draft.say(Line(Text("token.moved", name=mover.named), Style.QUIET, rule=RULE))


def walk(campaign: Campaign, token: Token, to: Point) -> Move | Advance | None:
    """Outside a fight, whoever can move goes anywhere."""
    if not is_measured(campaign):
        return change_of_zone(campaign, token, to)
    mover = campaign.characters[token.character]
    counted = turn_of(campaign, mover.id) or not can_move(campaign, mover)
    return Advance(character=mover.id, point=to) if counted else None


def step_towards(campaign: Campaign, mover: Character, target: Character) -> Move | Advance | None:
    """One zone nearer, or None where no way leads."""
    if is_measured(campaign):
        return Advance(character=mover.id, target=target.id)
    start, end = campaign.zone_of(mover.id), campaign.zone_of(target.id)
    route = campaign.zone_map.route(start, end) if campaign.zone_map and start and end else None
    return Move(character=mover.id, zone=route[0].id) if route else None


def stride(campaign: Campaign, mover: Character) -> float:
    turn, geometry = turn_of(campaign, mover.id), campaign.geometry
    if turn is None or geometry is None or not can_move(campaign, mover):
        return 0
    if geometry.unit is Unit.ZONE:
        return _zones_left(campaign, mover, turn)
    return geometry.length_of(_metres_left(campaign, mover, turn))


def is_measured(campaign: Campaign) -> bool:
    return campaign.geometry is not None and campaign.geometry.unit is not Unit.ZONE


def _zones_left(campaign: Campaign, mover: Character, turn: Turn) -> int:
    """In one move, and without a run."""
    may_act = turn.reacted or (campaign.fight is not None and campaign.fight.turn == mover.side)
    return turn.free_step + bool(may_act and turn.manoeuvres + turn.actions)


def _metres_left(campaign: Campaign, mover: Character, turn: Turn) -> float:
    zones = zones_in(campaign, turn.covered) + 1 + _zones_left(campaign, mover, turn)
    return zones * numbers_of(campaign).zone_metres - turn.covered


def _towards(campaign: Campaign, geometry: Geometry, token: Token, goal: Point) -> Point:
    mover, turn = campaign.characters[token.character], turn_of(campaign, token.character)
    metres = _metres_left(campaign, mover, turn) if turn else geometry.metres(token.point, goal)
    taken = where_others_stand(campaign.placed, token)
    return geometry.approach(token.point, goal, metres, taken)


def _stop(campaign: Campaign, mover: Character, point: Point) -> Stop:
    """Those who have engaged the mover strike if it ends more than a zone's width from them."""
    turn = turn_of(campaign, mover.id)
    enemies = () if turn is None or turn.dodging else engagers_of(campaign, mover.id)
    tokens = (campaign.placed[enemy.id] for enemy in enemies if enemy.id in campaign.placed)
    return Stop(
        point, tuple(t.character for t in tokens if zones_between(campaign, t.point, point))
    )
