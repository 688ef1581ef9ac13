"""A roll that the GM has asked of a character, and that has not been made yet."""

from app.world.entity import Entity, Id, Json
from app.world.text import Text
from app.world.visibility import Filtered


class Call(Entity):
    collection = "calls"
    visibility = Filtered(by="known_calls")

    character: Id
    command: Json
    label: Text
    secret: bool = False
    """Only the GM and the one who rolls know of it, and only the GM reads the result."""
