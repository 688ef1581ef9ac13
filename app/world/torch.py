"""A light that a character carries."""

import math
from typing import Annotated

from pydantic import Field

from app.world.entity import MAX_COUNT, Count, Entity, Id, Model
from app.world.scene import Range
from app.world.visibility import WithCharacters

LOW = 10
"""In rounds. With no more than that left, a torch is about to go out."""


class Flame(Model):
    """The light that something gives once it is lit. Its radii are in squares."""

    bright: Range = 0
    dim: Range = 0
    """Under `bright`, it has no dim ring."""
    rounds: Count = 0
    """How long it burns. 0 is with no end."""

    @property
    def reach(self) -> float:
        return max(self.bright, self.dim)


TORCH = Flame(bright=4, dim=8, rounds=60)
LANTERN = Flame(bright=5, dim=10, rounds=240)


class Torch(Entity):
    """It is alight for as long as it exists, and goes with its bearer from scene to scene."""

    collection = "torches"
    visibility = WithCharacters(("character",))

    character: Id
    bright: Range
    dim: Range
    """Both are radii in squares, from its bearer."""
    left: Annotated[float, Field(gt=0, le=MAX_COUNT)] | None = None
    """In rounds, unless it has no end."""
    card: Id = ""
    """The one that gives the light, and takes it along. None does if lighting it used it up."""

    @property
    def rounds(self) -> int:
        """What is left, as it is told. 0 is with no end."""
        return math.ceil(self.left or 0)

    @property
    def is_low(self) -> bool:
        return 0 < self.rounds <= LOW
