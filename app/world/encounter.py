"""A fight that the GM has prepared. Its adversaries wait on its shelf until it is opened."""

from app.world.character import Side
from app.world.entity import Entity, Id, Prose, Title


class Encounter(Entity):
    collection = "encounters"

    name: Title
    notes: Prose = ""
    scene: Id = ""
    """Where it takes place. Without one, wherever the table is."""
    ambush: Side | None = None
