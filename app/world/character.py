"""Heroes and adversaries."""

from enum import StrEnum
from typing import Annotated

from pydantic import StringConstraints

from app.world.entity import Entity, Id, Json, Prose, Title
from app.world.text import Name

Icon = Annotated[str, StringConstraints(pattern=r"^[a-z]{1,20}$")]


class Side(StrEnum):
    HERO = "hero"
    ADVERSARY = "adversary"

    @property
    def other(self) -> "Side":
        return Side.ADVERSARY if self is Side.HERO else Side.HERO


class Character(Entity):
    collection = "characters"

    name: Title
    side: Side = Side.HERO
    icon: Icon = "sabre"
    player: Id | None = None
    hidden: bool = False
    secret: Prose = ""
    """The GM's own notes."""
    sheet: Json
    """The game's fields, validated by its sheet model at `sheet_version`."""
    sheet_version: int = 1

    @property
    def named(self) -> Name:
        return Name(self.id, self.name, self.hidden)

    @property
    def is_hero(self) -> bool:
        return self.side is Side.HERO
