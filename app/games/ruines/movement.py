"""Going from zone to zone: a manoeuvre for one, a run for two, and what it costs to leave."""

from dataclasses import dataclass
from itertools import pairwise, takewhile

from app.games.ruines.attacks import PartingBlow
from app.games.ruines.attempt import Attempt, attempt, by_gm
from app.games.ruines.chances.settle import settle
from app.games.ruines.conditions import Condition, can_move, is_pinned
from app.games.ruines.contest import Bar, Contest, Outcome, throw
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls import difficulty_bar
from app.games.ruines.skills import Skill
from app.games.ruines.telling import title
from app.games.ruines.ties import engagers_of, ties_of
from app.games.ruines.turn import note_turn, require_standing, spend_manoeuvre, turn_of
from app.rules.command import Access, Action, Command
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Amount, Id
from app.world.geometry.layouts import Unit
from app.world.geometry.zones import ZoneMap
from app.world.refusal import Conflict, Invalid
from app.world.scene import Coordinate, Point, Token, Zone
from app.world.text import Name, Text

Hurdle = tuple[Attempt, Bar]


@dataclass(frozen=True, slots=True)
class Leg:
    zone: str
    name: str
    hurdles: tuple[Hurdle, ...] = ()


@dataclass(frozen=True, slots=True)
class Way:
    name: Name
    legs: tuple[Leg, ...]
    provoked: tuple[str, ...] = ()
    point: Point | None = None


def travel(play: Play, way: Way) -> None:
    """A failed check stops the mover in the last zone reached."""
    rolled = any(leg.hurdles for leg in way.legs)
    if rolled:
        goal = way.legs[-1].name
        play.say(title("ruines.title.move", "ruines.zones", "arrow", name=way.name, zone=goal))
    reached = list(takewhile(lambda leg: _clears(play, leg), way.legs))
    arrived = len(reached) == len(way.legs)
    if rolled:
        play.conclude(Verdict(Outcome.WIN if arrived else Outcome.LOSE))
    if reached:
        mover = way.name.character
        blows = (PartingBlow(character=enemy, target=mover) for enemy in way.provoked)
        arrival = Arrive(
            character=mover, zone=reached[-1].zone, point=way.point if arrived else None
        )
        play.at_end(Draft.then, *blows, arrival)


def _clears(play: Play, leg: Leg) -> bool:
    for index, (own, bar) in enumerate(leg.hurdles):
        key = f"{leg.zone}.{index}"
        contest = settle(play, Contest(throw(play, key, own), bar), key)
        if contest.outcome(contest.actor) is Outcome.LOSE:
            return False
    return True


class Move(Action[Way]):
    """`point` is where in the zone to stand; by default, where there is room."""

    type = "ruines.move"
    gm_fields = ("modifier",)
    inputs = Way
    rule = staticmethod(travel)

    zone: Id
    point: tuple[Coordinate, Coordinate] | None = None
    modifier: Amount = 0

    def run(self, draft: Draft) -> Way:
        campaign, mover = draft.campaign, draft.character(self.character)
        geometry, start = campaign.geometry, campaign.zone_of(mover.id)
        if geometry is None or geometry.unit is not Unit.ZONE or start is None:
            raise Conflict("ruines.off-map", name=mover.named)
        zones = geometry.zones
        end = draft.find(zones.zones, self.zone)
        if end == start or (self.point and zones.zone_at(self.point) != end):
            raise Invalid("invalid.choice", field="zone")
        route = zones.route(start, end)
        draft.require(route, "ruines.no-way", "ruines.zones", zone=end.name)
        route = route or (end,)
        require_mobile(draft, mover)
        if geometry.obstacles:
            require_clear(draft, mover, self.point or _free_spot(campaign, end))
        turn = turn_of(campaign, mover.id)
        running = turn is not None and pay_for_zones(draft, mover, len(route), turn.free_step)
        legs = tuple(
            self._leg(campaign, zones, mover, left, entered, running and entered == end)
            for left, entered in pairwise((start, *route))
        )
        provoked = () if turn is None or turn.dodging else engagers_of(campaign, mover.id)
        return Way(mover.named, legs, tuple(enemy.id for enemy in provoked), self.point)

    def _leg(
        self,
        campaign: Campaign,
        zones: ZoneMap,
        mover: Character,
        left: Zone,
        entered: Zone,
        run: bool,
    ) -> Leg:
        hurdles = [run_check(campaign, mover, self.modifier)] if run else []
        if (border := zones.border(left, entered)).skill:
            skill = Skill(border.skill)
            hurdles.append(_hurdle(campaign, mover, skill, border.difficulty, self.modifier))
        return Leg(entered.id, entered.name, tuple(hurdles))


class Arrive(Command):
    """The end of a move, for whoever is still standing and free after the free attacks."""

    type = "ruines.arrive"
    access = Access.REFEREE

    character: Id
    zone: Id
    point: tuple[Coordinate, Coordinate] | None = None

    def run(self, draft: Draft) -> None:
        campaign, mover = draft.campaign, draft.character(self.character)
        require_mobile(draft, mover)
        token, zone = draft.find(campaign.placed, mover.id), draft.find(campaign.zones, self.zone)
        x, y = self.point or _free_spot(campaign, zone)
        draft.put(token.but(x=x, y=y))
        draft.remove(*ties_of(campaign, mover.id, Condition.ENGAGED, Condition.STAKE))
        told = Text("token.entered", name=mover.named, zone=zone.name)
        draft.note(told, rule="ruines.zones", icon="arrow")


def change_of_zone(campaign: Campaign, token: Token, to: Point) -> Move | None:
    """Within a zone a token moves freely. So does it between zones, outside a fight."""
    zones = campaign.zone_map
    start, end = (zones.zone_at(token.point), zones.zone_at(to)) if zones else (None, None)
    if zones is None or start is None or end is None or start == end:
        return None
    steps = pairwise((start, *(zones.route(start, end) or ())))
    guarded = any(zones.border(*step).skill for step in steps)
    mover = campaign.characters[token.character]
    if guarded or turn_of(campaign, mover.id) or not can_move(campaign, mover):
        return Move(character=mover.id, zone=end.id, point=to)
    return None


def pay_for_zones(draft: Draft, mover: Character, zones: int, free_step: bool) -> bool:
    """Whether it takes a run."""
    zones -= free_step
    draft.require(zones <= 2, "ruines.too-far", "ruines.zones")
    if zones:
        spend_manoeuvre(draft, mover)
    note_turn(draft, mover.id, free_step=False, moved=True)
    return zones == 2


def run_check(campaign: Campaign, mover: Character, modifier: int) -> Hurdle:
    return _hurdle(campaign, mover, Skill.ATHLETISME, numbers_of(campaign).run_difficulty, modifier)


def require_clear(draft: Draft, mover: Character, goal: Point) -> None:
    geometry, token = draft.campaign.geometry, draft.campaign.placed[mover.id]
    clear = geometry is None or geometry.is_clear(token.point, goal)
    draft.require(clear, "wall-in-the-way", "ruines.zones")


def require_mobile(draft: Draft, mover: Character) -> None:
    require_standing(draft, mover)
    free = not is_pinned(draft.campaign, mover.id)
    draft.require(free, "ruines.pinned", "ruines.immobilised", name=mover.named)


def _hurdle(
    campaign: Campaign, mover: Character, skill: Skill, level: int, modifier: int
) -> Hurdle:
    own = attempt(campaign, mover, skill, by_gm(modifier), free=True)
    return own, difficulty_bar(level, "ruines.zones")


def _free_spot(campaign: Campaign, zone: Zone) -> Point:
    taken = (token.point for token in campaign.placed.values())
    return campaign.geometry_of(campaign.scenes[zone.scene]).free_spot(zone, taken)
