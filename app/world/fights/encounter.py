"""A fight that the GM has prepared. Opening it brings copies of those on its shelf into play."""

from app.world.character import Side
from app.world.entity import Entity, Id, Prose, Title
from app.world.visibility import GmOnly


class Encounter(Entity):
    collection = "encounters"
    visibility = GmOnly()

    name: Title
    notes: Prose = ""
    scene: Id = ""
    """Where it takes place. Without one, on the current scene."""
    ambush: Side | None = None
    played: bool = False
