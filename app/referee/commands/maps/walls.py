"""Walls and doors."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import compress, pairwise
from typing import Annotated

from pydantic import ConfigDict, Field

from app.referee.commands.maps.working_scene import log_quietly, working_on
from app.rules.command import Access, Command, Doer
from app.rules.draft import Draft
from app.world import limits
from app.world.campaign import Campaign
from app.world.entity import Id
from app.world.geometry.libraries import shapely
from app.world.geometry.obstacles import lines_of
from app.world.journal.entry import Kind
from app.world.line import GM, Line, Style
from app.world.refusal import Conflict, Invalid, Missing
from app.world.scene import (
    Door,
    DoorKind,
    Doorway,
    Point,
    Scene,
    Segment,
    Stroke,
    Token,
    Walls,
    on_scene,
)
from app.world.text import Text

ALONG_A_WALL = 0.05
ARMS_LENGTH = 1.2
"""From a token's edge: enough for the door of a square that it touches by a corner."""


class DrawWall(Command):
    """Draws one segment of wall from each point to the next. A scene holds 10,000."""

    type = "wall.create"

    scene: Id = ""
    points: Stroke

    def run(self, draft: Draft) -> None:
        scene = working_on(draft, self.scene)
        segments = [(*start, *end) for start, end in pairwise(self.points) if start != end]
        if not segments:
            raise Invalid("no-length", field="points")
        add_walls(draft, scene, segments)
        log_quietly(draft, Text("wall.drawn", n=len(segments)))


class EraseWalls(Command):
    """Erases segments of wall."""

    type = "wall.delete"

    scene: Id = ""
    walls: Annotated[tuple[Id, ...], Field(min_length=1, max_length=limits.WALLS)]
    """Ids from the state's `wall_ids`."""

    def run(self, draft: Draft) -> None:
        walls, erased = draft.campaign.walls_of(working_on(draft, self.scene)), set(self.walls)
        if walls is None or not erased <= walls.segments.keys():
            raise Missing("not-found")
        draft.put(walls.but(segments={k: s for k, s in walls.segments.items() if k not in erased}))
        log_quietly(draft, Text("wall.erased", n=len(erased)))


class DrawDoor(Command):
    """Draws a door, a window or a secret door. Along a wall, it opens a gap in it.

    A scene holds 500.
    """

    model_config = ConfigDict(serialize_by_alias=True)
    type = "door.create"

    scene: Id = ""
    ends: Segment
    open: bool = False
    door_kind: DoorKind = Field(DoorKind.DOOR, alias="kind")

    def run(self, draft: Draft) -> None:
        scene = working_on(draft, self.scene)
        if self.ends[:2] == self.ends[2:]:
            raise Invalid("no-length", field="ends")
        ends = _cut_gap(draft, scene, self.ends)
        add_doors(draft, scene, [Doorway(ends=ends, open=self.open, kind=self.door_kind)])
        log_quietly(draft, Text("door.drawn"))


class SetDoor(Command):
    """Opens, closes, locks or unlocks a door, or changes its kind. A window never opens.

    A player needs to see it and to have a character next to it who can act, and it must not be
    locked.
    """

    model_config = ConfigDict(serialize_by_alias=True)
    type = "door.set"
    kind = Kind.MOVE
    access = Access.PLAYER
    gm_fields = ("locked", "door_kind")

    door: Id
    open: bool | None = None
    locked: bool | None = None
    door_kind: DoorKind | None = Field(None, alias="kind")

    def doers(self, draft: Draft) -> list[Doer]:
        return [Doer(one) for one in _beside(draft, self._as_known(draft))]

    def run(self, draft: Draft) -> None:
        if not draft.seat.is_gm and not _beside(draft, self._as_known(draft)):
            raise Conflict("door-too-far")
        door = draft.find(draft.campaign.doors, self.door)
        working_on(draft, door.scene)
        changed = self._changed(door, draft.seat.is_gm)
        is_seen = _is_seen(draft.campaign, door)
        draft.put(changed)
        _tell(draft, door, changed, is_seen)

    def _as_known(self, draft: Draft) -> Door:
        doors = draft.campaign.doors if draft.seat.is_gm else draft.campaign.known_doors
        return draft.find(doors, self.door)

    def _changed(self, door: Door, is_gm: bool) -> Door:
        kind = self.door_kind or door.kind
        if kind is DoorKind.WINDOW and self.open:
            raise Conflict("window-shut")
        if not is_gm and (door.locked or door.looks_like_a_wall):
            raise Conflict("door-locked")
        if not is_gm and kind is DoorKind.SECRET:
            kind = DoorKind.DOOR  # Whoever shuts one can find it again.
        door = door.but(kind=kind, **self.model_dump(include={"open", "locked"}, exclude_none=True))
        return door.but(open=False) if kind is DoorKind.WINDOW else door


class EraseDoor(Command):
    """Erases a door."""

    type = "door.delete"

    door: Id

    def run(self, draft: Draft) -> None:
        draft.remove(draft.find(draft.campaign.doors, self.door))
        log_quietly(draft, Text("door.erased"))


def add_walls(draft: Draft, scene: Scene, segments: Iterable[Segment]) -> None:
    walls = draft.campaign.walls_of(scene) or Walls(id=f"{scene.id}-walls", scene=scene.id)
    batch = draft.new_id()
    built = {**walls.segments, **{f"{batch}{n:04x}": ends for n, ends in enumerate(segments)}}
    if len(built) > limits.WALLS:
        raise Conflict("too-many-walls", limit=limits.WALLS)
    draft.put(walls.but(segments=built))


def add_doors(draft: Draft, scene: Scene, doorways: Iterable[Doorway]) -> None:
    for doorway in doorways:
        door = Door(id=draft.new_id(), scene=scene.id, **dict(doorway))
        draft.put(door.but(open=not door.stops_feet))
    if len(on_scene(draft.campaign.doors, scene)) > limits.DOORS:
        raise Conflict("too-many-doors", limit=limits.DOORS)


def _cut_gap(draft: Draft, scene: Scene, ends: Segment) -> Segment:
    """Takes out whatever runs along the door. A wall that only meets it stays whole.

    Returns the door's ends, moved onto the wall: a secret one must leave no kink in it.
    """
    walls, door = draft.campaign.walls_of(scene), _line(ends)
    if walls is None:
        return ends
    gap = door.buffer(ALONG_A_WALL, cap_style="flat")
    every = lines_of(walls)
    lines = dict(compress(zip(walls.segments, every, strict=True), shapely.intersects(every, gap)))
    cut = {key for key, line in lines.items() if (line & gap).length > 0.15}
    draft.put(walls.but(segments={k: s for k, s in walls.segments.items() if k not in cut}))
    rest = (part for key in sorted(cut) for part in shapely.get_parts(lines[key] - gap))
    add_walls(draft, scene, ((*p.coords[0], *p.coords[-1]) for p in rest if p.length > 1e-6))
    jambs = shapely.get_coordinates([lines[key] & gap for key in sorted(cut)]).round(9).tolist()
    fitted = (*_onto(jambs, ends[:2]), *_onto(jambs, ends[2:]))
    return ends if fitted[:2] == fitted[2:] else fitted


def _onto(jambs: list[Point], end: Point) -> Point:
    x, y = min(jambs, key=partial(math.dist, end), default=end)
    return (x, y) if math.dist((x, y), end) <= ALONG_A_WALL else end


def _is_seen(campaign: Campaign, door: Door) -> bool:
    sight = campaign.sight
    is_revealed = not campaign.is_fogged(door.scene, door.middle)
    return is_revealed and (sight is None or sight.notices_door(door.ends))


def _tell(draft: Draft, door: Door, changed: Door, is_seen: bool) -> None:
    if changed.locked != door.locked:
        log_quietly(draft, Text("door.locked" if changed.locked else "door.unlocked"))
    if changed.kind != door.kind:
        log_quietly(draft, Text(f"door.became.{changed.kind}"))
    if door.looks_like_a_wall and (changed.open or changed.kind is DoorKind.DOOR):
        draft.note(Text("door.found"), icon="key", secret=not is_seen)
    elif changed.open != door.open and changed.kind is not DoorKind.WINDOW:
        told = Text("door.opened" if changed.open else "door.closed", seat=draft.seat.name)
        draft.say(Line(told, Style.QUIET, audience=None if is_seen else (GM,)))


def _beside(draft: Draft, door: Door) -> list[str]:
    """The seat's characters who can touch it."""
    campaign = draft.campaign
    own = (t for id, t in campaign.placed.items() if campaign.controller(id).id == draft.seat.id)
    return [token.character for token in own if _can_touch(draft, token, door)]


def _can_touch(draft: Draft, token: Token, door: Door) -> bool:
    if _line(door.ends).distance(shapely.Point(token.point)) > token.size / 2 + ARMS_LENGTH:
        return False
    obstacles = draft.campaign.geometry_of(draft.campaign.scenes[door.scene]).obstacles
    others = replace(obstacles, doors=tuple(one for one in obstacles.doors if one.id != door.id))
    return not others.stand_between(token.point, door.middle)


def _line(segment: Segment) -> shapely.LineString:
    return shapely.LineString((segment[:2], segment[2:]))


COMMANDS = (DrawWall, EraseWalls, DrawDoor, SetDoor, EraseDoor)
