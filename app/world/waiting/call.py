"""A roll that the GM has asked of a character, and that has not been made yet."""

from app.world.entity import Entity, Id, Json
from app.world.text import Text


class Call(Entity):
    collection = "calls"

    character: Id
    command: Json
    label: Text
    secret: bool = False
    """Only the GM and the one who rolls know of it, and only the GM reads the result."""
