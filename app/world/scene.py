"""Where the characters stand. Lengths are in squares, from the top left corner."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, TypeVar

from pydantic import Field

from app.world.entity import Count, Entity, Id, Label, Model, Title
from app.world.picture import MapPicture
from app.world.visibility import Filtered, GmOnly

LARGEST_SCENE = 500
USUAL_BRIGHT = 4
"""The radius of a lamp's bright light, in squares."""

Coordinate = Annotated[float, Field(ge=-10_000, le=10_000)]
Point = tuple[Coordinate, Coordinate]
Outline = Annotated[tuple[Point, ...], Field(min_length=3, max_length=200)]
Stroke = Annotated[tuple[Point, ...], Field(min_length=1, max_length=500)]
Segment = tuple[Coordinate, Coordinate, Coordinate, Coordinate]
Extent = Annotated[float, Field(ge=1, le=LARGEST_SCENE)]
Metres = Annotated[float, Field(ge=0.01, le=100_000)]
Range = Annotated[float, Field(ge=0, le=LARGEST_SCENE)]
TokenSize = Annotated[float, Field(ge=0.5, le=8)]

JOINER = "~"
"""Between the ids of two zones, in the key of their border."""


class Layout(StrEnum):
    ZONES = "zones"
    GRID = "grid"
    HEX = "hex"
    FREE = "free"


class Hexagons(StrEnum):
    """What is at the top of one: a corner, or a side."""

    POINTED = "pointed"
    FLAT = "flat"


class Border(Model):
    """The GM's word on two zones. It outranks what their outlines suggest."""

    open: bool = True
    skill: Id = ""
    """Crossing asks for a check of this skill, if there is one."""
    difficulty: Count = 10


class Scene(Entity):
    collection = "scenes"
    visibility = Filtered(by="known_scenes")

    name: Title
    layout: Layout = Layout.ZONES
    hexagons: Hexagons = Hexagons.POINTED
    talk: bool = False
    """Just a picture and a title. A token only says who is there, and nothing is measured."""
    picture: MapPicture = ""
    """It is stretched over the whole scene."""
    width: float = 16
    height: float = 12
    offset: Point = (0, 0)
    """Where the grid's first lines are, or the box around its first hexagon, from 0 to 1."""
    grid_lines: bool = True
    metres: Metres = 1.5
    """The side of a square, or from one hexagon to the next."""
    fog: bool = False
    sight: bool = False
    """Fog lifts from whatever the heroes can see, and only that shows who is there."""
    dark: bool = False
    """With `sight`, they see only what is lit."""
    sight_range: Range = 0
    """In squares. 0 is as far as the walls allow."""
    weather: Id = ""
    borders: dict[str, Border] = Field(default_factory=dict)
    """Keyed by `border_key`."""

    @property
    def has_sight(self) -> bool:
        return self.fog and self.sight


class Zone(Entity):
    collection = "zones"
    visibility = Filtered(by="known_zones")

    scene: Id
    name: Title
    terrain: Id
    outline: Outline


class Token(Entity):
    """A character's place in a scene. It is hidden when its character is."""

    collection = "tokens"
    visibility = Filtered(by="known_tokens")

    scene: Id
    character: Id
    x: Coordinate
    y: Coordinate
    size: TokenSize = 1

    @property
    def point(self) -> Point:
        return self.x, self.y


class Walls(Entity):
    """All those of a scene, in one row: an imported map has thousands."""

    collection = "walls"
    visibility = Filtered(by="known_walls")

    scene: Id
    segments: dict[str, Segment] = Field(default_factory=dict)


class DoorKind(StrEnum):
    DOOR = "door"
    WINDOW = "window"
    """It stops feet and not eyes, and never opens."""
    SECRET = "secret"
    """While it is closed, a player gets a wall in its place."""


class Doorway(Model):
    """What can be seen of a door."""

    ends: Segment
    open: bool = False
    kind: DoorKind = DoorKind.DOOR

    @property
    def middle(self) -> Point:
        x, y, u, v = self.ends
        return (x + u) / 2, (y + v) / 2

    @property
    def stops_feet(self) -> bool:
        return self.kind is DoorKind.WINDOW or not self.open

    @property
    def stops_eyes(self) -> bool:
        return self.kind is not DoorKind.WINDOW and not self.open

    @property
    def looks_like_a_wall(self) -> bool:
        return self.kind is DoorKind.SECRET and not self.open


class Door(Doorway, Entity):
    """Closed, it is a wall."""

    collection = "doors"
    visibility = Filtered(by="known_doors")

    scene: Id
    locked: bool = False
    """Only the GM can move it, and players learn that by trying."""

    @property
    def doorway(self) -> Doorway:
        return Doorway(ends=self.ends, open=self.open, kind=self.kind)


class Lamp(Model):
    """A `Light` that is yet to be placed. Either radius follows from the other."""

    x: Coordinate
    y: Coordinate
    bright: Range | None = None
    dim: Range | None = None
    lit: bool = True

    @property
    def radii(self) -> tuple[float, float]:
        if self.dim is not None:
            return self.dim / 2 if self.bright is None else self.bright, self.dim
        bright = USUAL_BRIGHT if self.bright is None else self.bright
        return bright, min(2 * bright, LARGEST_SCENE)


class Light(Entity):
    """A lamp that stays where it is. A player gets only the light that the party sees."""

    collection = "lights"
    visibility = GmOnly()

    scene: Id
    x: Coordinate
    y: Coordinate
    bright: Range
    dim: Range
    """Both are radii, from the light."""
    lit: bool = True

    @property
    def point(self) -> Point:
        return self.x, self.y


class RevealedArea(Entity):
    """Where a scene's fog has been lifted. It is kept while the scene's fog is off."""

    collection = "fogs"
    visibility = Filtered(by="known_revealed_areas")

    scene: Id
    revealed: dict[str, str] = Field(default_factory=dict)
    """A bit mask by tile, so a change lists only its tiles. `geometry.fog` reads and writes it."""
    doors: dict[str, Doorway] = Field(default_factory=dict)
    """How the party last saw those that have since changed out of its sight."""


class Ink(StrEnum):
    BLACK = "black"
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    WHITE = "white"


class Drawing(Entity):
    """A freehand line, or a label at its first point."""

    collection = "drawings"
    visibility = Filtered(by="known_drawings")

    scene: Id
    author: Id
    points: Stroke
    label: Label = ""
    ink: Ink = Ink.BLACK
    secret: bool = False


Fixture = TypeVar("Fixture", Zone, Token, Walls, Door, Light, RevealedArea, Drawing)


def on_scene(entities: Mapping[str, Fixture], scene: Scene) -> list[Fixture]:
    return [entity for entity in entities.values() if entity.scene == scene.id]


def token_id(scene: str, character: str) -> str:
    """A character stands once in a scene, whatever is removed, placed again or undone."""
    return f"{scene}-{character}"


def border_key(one: str, other: str) -> str:
    return JOINER.join(sorted((one, other)))
