"""The map in words, for a screen reader or a small phone: who is where, and next to what."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from app.cached import cached_property
from app.referee.view.seat_view import View
from app.rules.features.loot import is_a_body
from app.rules.position import Position
from app.web.board.light.torches import flame_of
from app.web.board.sight_in_words import SightInWords
from app.world.character import Character
from app.world.entity import Json
from app.world.feature import Feature, FeatureKind
from app.world.geometry.layouts import DistanceUnit, Geometry, GridGeometry
from app.world.geometry.libraries import shapely
from app.world.geometry.spots import Squares
from app.world.queries.features import features_on
from app.world.scene import Door, DoorKind, Drawing, Layout, Light, Point, Token, Zone, on_scene
from app.world.text import Text, Words

NEXT_TO = 1.0
"""Squares between two edges. A diagonal neighbour counts, and the square beyond does not."""
APPROACHABLE = 12
"""How many of the nearest things get a button: finding a way to each takes a while."""
COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")

Thing = Token | Door | Feature | Light | Drawing


@dataclass(frozen=True, slots=True)
class ZoneInWords:
    zone: Zone
    names: tuple[str, ...]
    neighbours: tuple[str, ...]
    remoteness: Text | None
    move: Json | None
    """The fields of the `token.move` that takes the seat's own character there."""


@dataclass(frozen=True, slots=True)
class Sighting:
    thing: Thing
    name: Words
    where: Text
    states: tuple[Text, ...]
    """What the party sees of it, and what marks it on the map."""
    next_to: tuple[str | Text, ...]
    remoteness: Text | None
    move: Json | None
    is_at_hand: bool
    """It is a door that the seat's own character could touch."""


@dataclass(frozen=True)
class TextMap:
    """As seen from the selected character's token, if it has one."""

    view: View
    geometry: Geometry
    own: Token | None

    @cached_property
    def zones(self) -> list[ZoneInWords]:
        """Only in the zones layout, where they are what moves are made of."""
        geometry = self.geometry
        if geometry.unit is not DistanceUnit.ZONE:
            return []
        inside: dict[str, list[Token]] = {id: [] for id in geometry.zones.zones}
        for token in self.view.campaign.placed.values():
            if zone := geometry.zone_at(token.point):
                inside[zone.id].append(token)
        return [self._in_words(zone, inside[id]) for id, zone in geometry.zones.zones.items()]

    @property
    def sightings(self) -> list[Sighting]:
        """The nearest first. Where there are `zones`, they list those with nothing more to say."""
        start = self.own.point if self.own else (0, 0)
        things = sorted(self._things(), key=lambda thing: math.dist(_point_of(thing), start))
        # Counted apart, or a crowd would leave the stairs with no button.
        goals = [thing for thing in things if _is_a_goal(thing) and thing is not self.own]
        features = [thing.id for thing in goals if isinstance(thing, Feature)]
        others = [thing.id for thing in goals if not isinstance(thing, Feature)]
        near = {*features[:APPROACHABLE], *others[:APPROACHABLE]}
        return [self._sighting(thing, within_reach=thing.id in near) for thing in things]

    def _things(self) -> Iterator[Thing]:
        view, campaign, scene = self.view, self.view.campaign, self.geometry.scene
        for id, token in campaign.placed.items():
            one = campaign.characters[id]
            if not self.zones or view.sight or is_a_body(view.game, campaign, one):
                yield token
        yield from on_scene(campaign.doors, scene)
        yield from features_on(campaign, scene.id)
        yield from on_scene(campaign.lights, scene)
        yield from (drawing for drawing in on_scene(campaign.drawings, scene) if drawing.label)

    def _in_words(self, zone: Zone, inside: list[Token]) -> ZoneInWords:
        geometry = self.geometry
        away = self.own is not None and self.own not in inside
        spot = geometry.free_spot(zone, (token.point for token in inside)) if away else None
        return ZoneInWords(
            zone,
            names=tuple(map(self._name, inside)),
            neighbours=tuple(other.name for other in geometry.zones.neighbours(zone)),
            remoteness=self._remoteness(spot) if spot else None,
            move=self._move(spot) if spot else None,
        )

    def _sighting(self, thing: Thing, within_reach: bool) -> Sighting:
        point, other = _point_of(thing), self.own is not None and thing is not self.own
        return Sighting(
            thing,
            self._name(thing) if isinstance(thing, Token) else _name_of(thing),
            where=self._where(point),
            states=tuple(filter(None, self._states(thing))),
            next_to=self._next_to(thing) if isinstance(thing, Token) else (),
            remoteness=self._remoteness(point) if other else None,
            move=self._approach(point) if other and within_reach else None,
            is_at_hand=self._is_at_hand(thing),
        )

    def _states(self, thing: Thing) -> Iterator[Text | None]:
        sight, campaign = SightInWords(self.view), self.view.campaign
        if isinstance(thing, Token):
            one = campaign.characters[thing.character]
            yield sight.of_token(thing)
            yield Text(f"torch.state.{flame}") if (flame := flame_of(campaign, one)) else None
            yield Text("board.state.down") if self.view.status(one).down else None
            yield Text("board.state.hidden") if one.hidden else None
        elif isinstance(thing, Door):
            yield sight.of_door(thing)
        else:
            yield sight.of_point(_point_of(thing))
        if isinstance(thing, Feature):
            yield Text(f"feature.kind.{thing.kind}") if thing.name else None
            yield (
                Text("words.patch", columns=thing.columns, rows=thing.rows)
                if thing.spots[1:]
                else None
            )
            yield Text("feature.is.private") if thing.secret else None
            yield None if thing.armed else Text("feature.is.disarmed")
            yield Text("feature.is.barred") if thing.barred else None
            yield Text("words.opened") if thing.opened else None

    def _is_at_hand(self, thing: Thing) -> bool:
        if self.own is None or not isinstance(thing, Door):
            return False
        leaf = shapely.LineString((thing.ends[:2], thing.ends[2:]))
        return bool(leaf.distance(shapely.Point(self.own.point)) - self.own.size / 2 <= NEXT_TO)

    def _where(self, point: Point) -> Text:
        if isinstance(self.geometry, GridGeometry):
            column, row = self.geometry.square_of(point)
            where = Text("words.square", column=column + 1, row=row + 1)
        else:
            east, south = (round(length * self.geometry.scene.metres) for length in point)
            where = Text("words.spot", east=east, south=south)
        zone = self.geometry.zone_at(point)
        return Text("words.in-zone", where=where, zone=zone.name) if zone else where

    def _next_to(self, token: Token) -> tuple[str | Text, ...]:
        def near(door: Door) -> bool:
            return math.dist(token.point, door.middle) - token.size / 2 < NEXT_TO

        others = (other for other in self._tokens.about(token.point) if other is not token)
        beside = (o for o in others if self.geometry.gap(token, o, straight=True) < NEXT_TO)
        names = (self._name(o) for o in beside if self.geometry.is_clear(token.point, o.point))
        doors = (_door_name(door) for door in self._doors.about(token.point) if near(door))
        return tuple(chain[str | Text](names, doors))

    @cached_property
    def _tokens(self) -> Squares[Token]:
        tokens = self.view.campaign.placed.values()
        return Squares(((token.point, token) for token in tokens), self._furthest)

    @cached_property
    def _doors(self) -> Squares[Door]:
        doors = self.geometry.obstacles.doors
        return Squares(((door.middle, door) for door in doors), self._furthest)

    @property
    def _furthest(self) -> float:
        """Between the middles of two things that are next to each other."""
        return NEXT_TO + max(1, *(token.size for token in self.view.campaign.placed.values()))

    def _remoteness(self, point: Point) -> Text | None:
        if self.own is None:
            return None
        start, geometry = self.own.point, self.geometry
        angle = math.atan2(point[1] - start[1], point[0] - start[0])
        direction = Text(f"words.{COMPASS[round(angle / math.tau * 8) % 8]}")
        length = round(geometry.distance(start, point))
        unit = "hex" if geometry.scene.layout is Layout.HEX else geometry.unit
        return Text(f"words.away.{unit}", n=length, way=direction)

    def _approach(self, goal: Point) -> Json | None:
        """No further than the rules let it go without a roll."""
        campaign, geometry, own = self.view.campaign, self.geometry, self.own
        if own is None:
            return None
        left = self.view.game.map.movement_left(campaign, campaign.characters[own.character])
        counted = left and geometry.unit is not DistanceUnit.ZONE
        metres = left / geometry.length_of(1) if counted else math.inf
        here = Position(campaign, geometry, own, self.view.game.map.is_in_the_way)
        way = here.planner.towards(goal, metres)
        return self._move(way.end) if way.steps else None

    def _move(self, spot: Point) -> Json | None:
        return {"token": self.own.id, "x": spot[0], "y": spot[1]} if self.own else None

    def _name(self, token: Token) -> str:
        return self.view.campaign.characters[token.character].name


def text_map(view: View, selected: Character | None) -> TextMap | None:
    geometry = view.campaign.geometry
    own = view.campaign.placed.get(selected.id) if selected else None
    return TextMap(view, geometry, own) if geometry else None


def _point_of(thing: Thing) -> Point:
    if isinstance(thing, Drawing):
        return thing.points[0]
    return thing.middle if isinstance(thing, Door) else thing.point


def _is_a_goal(thing: Thing) -> bool:
    is_a_trap = isinstance(thing, Feature) and thing.kind is FeatureKind.TRAP
    return not (is_a_trap or isinstance(thing, Light))


def _name_of(thing: Door | Feature | Light | Drawing) -> Words:
    if isinstance(thing, Door):
        return _door_name(thing)
    if isinstance(thing, Light):
        return Text("words.lamp" if thing.lit else "light.lamp.out")
    return thing.named if isinstance(thing, Feature) else thing.label


def _door_name(door: Door) -> Text:
    if door.kind is DoorKind.WINDOW:
        return Text("words.door.window")
    if door.looks_like_a_wall:
        return Text("words.door.secret")
    if door.locked and not door.open:
        return Text("board.door.locked")
    return Text("words.door.open" if door.open else "words.door.closed")
