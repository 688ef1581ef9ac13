"""Se déplacer, on a map of zones."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise, takewhile

from app.games.ruines.character.condition import Condition, effects_between
from app.games.ruines.combat import narration
from app.games.ruines.combat.movement.disengagement import PartingBlow, provoked_by_leaving
from app.games.ruines.combat.movement.running import (
    Obstacle,
    gets_past,
    obstacle,
    pay_for_move,
    require_mobile,
    run_check,
)
from app.games.ruines.rolls.values.contest import Outcome
from app.games.ruines.skills import Skill
from app.games.ruines.turn import Turn
from app.rules.command import Access, Action, Command
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.rules.walking import position_of, until_stopped, walk_to
from app.world.campaign import Campaign
from app.world.entity import Amount, Id
from app.world.geometry.layouts import DistanceUnit
from app.world.geometry.zones import ZoneMap
from app.world.refusal import Conflict, Invalid
from app.world.scene import Coordinate, Point, Zone
from app.world.text import Name


@dataclass(frozen=True, slots=True)
class Leg:
    """One zone of the way, with the checks that it takes to enter it."""

    zone: str
    name: str
    hurdles: tuple[Obstacle, ...] = ()


@dataclass(frozen=True, slots=True)
class ZoneRoute:
    name: Name
    legs: tuple[Leg, ...]
    provoked: tuple[str, ...] = ()
    point: Point | None = None


def move(play: Play, way: ZoneRoute) -> None:
    """Pages 23 and 24."""
    takes_a_roll = any(leg.hurdles for leg in way.legs)
    if takes_a_roll:
        play.say(narration.move_begins(way.name, way.legs[-1].name))
    # Ruling: a failed check stops the mover in the last zone reached.
    reached = list(takewhile(partial(_enters, play), way.legs))
    arrived = len(reached) == len(way.legs)
    if takes_a_roll:
        play.conclude(Verdict(Outcome.WIN if arrived else Outcome.LOSE))
    if reached:
        mover = way.name.character
        blows = [PartingBlow(character=enemy, target=mover) for enemy in way.provoked]
        arrival = Arrive(
            character=mover, zone=reached[-1].zone, point=way.point if arrived else None
        )
        play.at_end(Draft.then, *blows, arrival)


def _enters(play: Play, leg: Leg) -> bool:
    return all(gets_past(play, f"{leg.zone}.{n}", each) for n, each in enumerate(leg.hurdles))


def _free_spot(campaign: Campaign, zone: Zone) -> Point:
    taken = (token.point for token in campaign.placed.values())
    return campaign.geometry_of(campaign.scenes[zone.scene]).free_spot(zone, taken)


class Move(Action[ZoneRoute]):
    """Goes to another zone, and rolls any run or border check on the way.

    Leaving a melee without having dodged gives free attacks.
    """

    type = "ruines.move"
    gm_fields = ("modifier",)
    inputs = ZoneRoute
    rule = staticmethod(move)

    zone: Id
    point: tuple[Coordinate, Coordinate] | None = None
    """Where to stand within the zone, as `[x, y]`. By default, where there is room."""
    modifier: Amount = 0
    """Added to each check."""

    def run(self, draft: Draft) -> ZoneRoute:
        campaign, mover = draft.campaign, draft.character(self.character)
        geometry, start = campaign.geometry, campaign.zone_of(mover.id)
        if geometry is None or geometry.unit is not DistanceUnit.ZONE or start is None:
            raise Conflict("ruines.off-map", name=mover.named)
        route = self._route(draft, geometry.zones, start)
        require_mobile(draft, mover)
        turn, point = Turn.of(campaign, mover.id), self.point
        if geometry.obstacles or geometry.scene.fog:
            here, point = position_of(draft, mover.id), point or _free_spot(campaign, route[-1])
            way = until_stopped(draft, here, here.require_way(draft, point, "ruines.zones"))
            stop = geometry.zones.zone_at(way.end)
            if stop in (start, *route[:-1]):
                if turn:  # Too long a move is refused even if something would have stopped it.
                    pay_for_move(draft.scratch(), mover, len(route), turn)
                route = route[: (start, *route).index(stop)]
        if not route:
            return ZoneRoute(mover.named, (Leg(start.id, start.name),), point=point)
        is_a_run = turn is not None and pay_for_move(draft, mover, len(route), turn)
        legs = []
        for left, entered in pairwise((start, *route)):
            checks, border = [], geometry.zones.border(left, entered)
            if is_a_run and entered == route[-1]:
                checks.append(run_check(campaign, mover, self.modifier))
            if border.skill:
                checks.append(
                    obstacle(campaign, mover, Skill(border.skill), border.difficulty, self.modifier)
                )
            legs.append(Leg(entered.id, entered.name, tuple(checks)))
        provoked = tuple(enemy.id for enemy in provoked_by_leaving(campaign, mover))
        return ZoneRoute(mover.named, tuple(legs), provoked, point)

    def _route(self, draft: Draft, zones: ZoneMap, start: Zone) -> tuple[Zone, ...]:
        end = draft.find(zones.zones, self.zone)
        if end == start or (self.point and zones.zone_at(self.point) != end):
            raise Invalid("invalid.choice", field="zone")
        route = zones.route(start, end)
        draft.require(route, "ruines.no-way", "ruines.zones", zone=end.name)
        return route or (end,)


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
        goal = self.point or _free_spot(campaign, draft.find(campaign.zones, self.zone))
        walk_to(draft, mover.id, goal)
        zone = draft.campaign.zone_of(mover.id) or draft.find(campaign.zones, self.zone)
        if zone == campaign.zone_of(mover.id):
            return  # It was stopped before the border.
        draft.remove(*effects_between(campaign, mover.id, Condition.ENGAGED, Condition.STAKE))
        draft.say(narration.enters(mover.named, zone.name))
