"""The fight under way."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from app.world.caching.memo import by_identity
from app.world.character import Side
from app.world.entity import Entity, Id, Json
from app.world.visibility import Filtered


class Fight(Entity):
    collection = "fights"
    visibility = Filtered(by="known_fights")

    id: Literal["fight"] = "fight"
    round: int = 1
    turn: Id = ""
    """Whose turn it is, by name and never by position: a side or a fighter, as the game says."""
    order: tuple[Id, ...] = ()
    states: dict[Id, Json] = Field(default_factory=dict)
    """What the game notes about each fighter for the round."""
    ambush: Side | None = None
    initiative: dict[Id, int] = Field(default_factory=dict)
    """What each fighter rolled, in a game that rolls once. Players do not get it."""
    out: tuple[Id, ...] = ()
    """Under fog, those left out or gone, who do not join by themselves. Players do not get it."""

    @property
    def places(self) -> Mapping[str, int]:
        """Each fighter's place in the order."""
        return _places(self.order)


@by_identity(256)
def _places(order: tuple[str, ...]) -> dict[str, int]:
    return {id: place for place, id in enumerate(order)}
