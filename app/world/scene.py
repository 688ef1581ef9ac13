"""Where the characters stand. Lengths are in squares, from the top left corner."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from app.world.entity import Count, Entity, Id, Model, Title

Coordinate = Annotated[float, Field(ge=-10_000, le=10_000)]
Point = tuple[Coordinate, Coordinate]
Outline = Annotated[tuple[Point, ...], Field(min_length=3, max_length=200)]

JOINER = "~"
"""Between the ids of two zones, in the key of their border."""


class Layout(StrEnum):
    ZONES = "zones"
    GRID = "grid"
    FREE = "free"


class Border(Model):
    """The GM's word on two zones. It outranks what their outlines suggest."""

    open: bool = True
    skill: Id = ""
    """Crossing asks for a check of this skill, if there is one."""
    difficulty: Count = 10


class Scene(Entity):
    collection = "scenes"

    name: Title
    layout: Layout = Layout.ZONES
    width: float = 16
    height: float = 12
    weather: Id = ""
    borders: dict[str, Border] = Field(default_factory=dict)
    """Keyed by `border_key`."""


class Zone(Entity):
    collection = "zones"

    scene: Id
    name: Title
    terrain: Id
    outline: Outline


class Token(Entity):
    """A character's place in a scene. It is hidden when its character is."""

    collection = "tokens"

    scene: Id
    character: Id
    x: Coordinate
    y: Coordinate

    @property
    def point(self) -> Point:
        return self.x, self.y


def token_id(scene: str, character: str) -> str:
    """A character stands once in a scene, whatever is removed, placed again or undone."""
    return f"{scene}-{character}"


def border_key(one: str, other: str) -> str:
    return JOINER.join(sorted((one, other)))
