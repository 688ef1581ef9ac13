"""A light that a character carries."""

from app.world.entity import Entity, Id
from app.world.scene import Range
from app.world.visibility import WithCharacters


class Torch(Entity):
    """It is alight for as long as it exists, and goes with its bearer from scene to scene."""

    collection = "torches"
    visibility = WithCharacters(("character",))

    character: Id
    bright: Range
    dim: Range
    """Both are radii in squares, from its bearer."""
