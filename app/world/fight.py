"""The fight under way."""

from typing import Literal

from pydantic import Field

from app.world.character import Side
from app.world.entity import Entity, Id, Json


class Fight(Entity):
    collection = "fights"

    id: Literal["fight"] = "fight"
    round: int = 1
    turn: Id = ""
    """Whose turn it is, by name and never by position: a side or a fighter, as the game says."""
    order: tuple[Id, ...] = ()
    states: dict[Id, Json] = Field(default_factory=dict)
    """What the game notes about each fighter for the round."""
    ambush: Side | None = None
