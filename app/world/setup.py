"""A campaign's own fields."""

from typing import Literal

from pydantic import Field

from app.world.entity import Entity, Id, Json, Title
from app.world.visibility import Filtered


class Setup(Entity):
    collection = "setups"
    visibility = Filtered(by="known_setups")

    id: Literal["setup"] = "setup"
    name: Title
    game: Id
    scene: Id = ""
    """The current scene: the one that the players see."""
    physical_dice: bool = False
    pause_card: bool = False
    """Somebody has asked for a pause. Nothing says who."""
    locked: bool = False
    """The invite seats nobody new."""
    day: int = 1
    night: int = 1
    """The day in the story, and the game night in the world."""
    house_rules: Json = Field(default_factory=dict)
    tables: Json = Field(default_factory=dict)
    """The rule tables that the GM has changed, by id."""
    state: Json = Field(default_factory=dict)
    """What the game notes about the party as a whole, such as a journey.

    Everyone sees it, less the ids of the characters that are hidden from them.
    """
