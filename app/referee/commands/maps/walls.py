"""Walls and doors."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import compress, pairwise
from typing import Annotated

from pydantic import Field

from app.referee.commands.maps.working_scene import log_quietly, working_on
from app.rules.command import Access, Command, Doer
from app.rules.draft import Draft
from app.world import limits
from app.world.entity import Id
from app.world.geometry.libraries import shapely
from app.world.geometry.obstacles import lines_of
from app.world.journal.entry import Kind
from app.world.line import GM, Line, Style
from app.world.refusal import Conflict, Invalid, Missing
from app.world.scene import Door, Doorway, Scene, Segment, Stroke, Token, Walls, on_scene
from app.world.text import Text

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
    """Draws a door. Along a wall, it opens a gap in it. A scene holds 500."""

    type = "door.create"

    scene: Id = ""
    ends: Segment
    open: bool = False

    def run(self, draft: Draft) -> None:
        scene = working_on(draft, self.scene)
        if self.ends[:2] == self.ends[2:]:
            raise Invalid("no-length", field="ends")
        _cut_gap(draft, scene, self.ends)
        add_doors(draft, scene, [Doorway(ends=self.ends, open=self.open)])
        log_quietly(draft, Text("door.drawn"))


class SetDoor(Command):
    """Opens, closes, locks or unlocks a door.

    A player needs to see it and to have a character next to it who can act, and it must not be
    locked.
    """

    type = "door.set"
    kind = Kind.MOVE
    access = Access.PLAYER
    gm_fields = ("locked",)

    door: Id
    open: bool | None = None
    locked: bool | None = None

    def doers(self, draft: Draft) -> list[Doer]:
        return [Doer(one) for one in _beside(draft, self._door(draft))]

    def run(self, draft: Draft) -> None:
        door = self._door(draft)
        unseen = draft.campaign.is_fogged(door.scene, door.middle)
        if not draft.seat.is_gm:
            _check_player_may(draft, door)
        changed = draft.put(
            door.but(**self.model_dump(include={"open", "locked"}, exclude_none=True))
        )
        if changed.locked != door.locked:
            log_quietly(draft, Text("door.locked" if changed.locked else "door.unlocked"))
        if changed.open != door.open:
            told = Text("door.opened" if changed.open else "door.closed", seat=draft.seat.name)
            draft.say(Line(told, Style.QUIET, audience=(GM,) if unseen else None))

    def _door(self, draft: Draft) -> Door:
        door = draft.find(draft.campaign.doors, self.door)
        scene = working_on(draft, door.scene)
        if draft.campaign.is_fogged(scene.id, door.middle) and not draft.seat.is_gm:
            raise Missing("not-found")
        return door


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
        draft.put(Door(id=draft.new_id(), scene=scene.id, **dict(doorway)))
    if len(on_scene(draft.campaign.doors, scene)) > limits.DOORS:
        raise Conflict("too-many-doors", limit=limits.DOORS)


def _cut_gap(draft: Draft, scene: Scene, ends: Segment) -> None:
    """Takes out whatever runs along the door. A wall that only meets it stays whole."""
    walls, door = draft.campaign.walls_of(scene), _line(ends)
    if walls is None:
        return
    gap = door.buffer(0.05, cap_style="flat")
    every = lines_of(walls)
    lines = dict(compress(zip(walls.segments, every, strict=True), shapely.intersects(every, gap)))
    cut = {key for key, line in lines.items() if (line & gap).length > 0.15}
    draft.put(walls.but(segments={k: s for k, s in walls.segments.items() if k not in cut}))
    rest = (part for key in sorted(cut) for part in shapely.get_parts(lines[key] - gap))
    add_walls(draft, scene, ((*p.coords[0], *p.coords[-1]) for p in rest if p.length > 1e-6))


def _beside(draft: Draft, door: Door) -> list[str]:
    """The seat's characters who can touch it."""
    campaign = draft.campaign
    own = (t for id, t in campaign.placed.items() if campaign.controller(id).id == draft.seat.id)
    return [token.character for token in own if _can_touch(draft, token, door)]


def _check_player_may(draft: Draft, door: Door) -> None:
    if not _beside(draft, door):
        raise Conflict("door-too-far")
    if door.locked:
        raise Conflict("door-locked")


def _can_touch(draft: Draft, token: Token, door: Door) -> bool:
    if _line(door.ends).distance(shapely.Point(token.point)) > token.size / 2 + ARMS_LENGTH:
        return False
    obstacles = draft.campaign.geometry_of(draft.campaign.scenes[door.scene]).obstacles
    others = replace(obstacles, doors=tuple(one for one in obstacles.doors if one.id != door.id))
    return not others.stand_between(token.point, door.middle)


def _line(segment: Segment) -> shapely.LineString:
    return shapely.LineString((segment[:2], segment[2:]))


COMMANDS = (DrawWall, EraseWalls, DrawDoor, SetDoor, EraseDoor)
