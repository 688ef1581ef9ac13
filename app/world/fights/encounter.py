"""A fight that the GM has prepared. Opening it brings copies of those on its shelf into play."""

from app.world.character import Side
from app.world.entity import Entity, Id, Prose, Title


class Encounter(Entity):
    collection = "encounters"

    name: Title
    notes: Prose = ""
    scene: Id = ""
    """Where it takes place. Without one, wherever the table is."""
    ambush: Side | None = None
    played: bool = False
