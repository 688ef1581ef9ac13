"""A card is a design in the library, and instances of it that are each in exactly one place."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from app.world.character import Icon
from app.world.effect import Impact, Modifier
from app.world.entity import Count, Entity, Id, Json, Label, Prose, Title
from app.world.picture import Art

Measure = Annotated[float, Field(ge=0, le=1e9)]


class Design(Entity):
    collection = "designs"

    name: Title
    kind: Id = ""
    description: Prose = ""
    quality: Id = ""
    icon: Icon = "cards"
    picture: Art = ""
    weight: Measure | None = None
    volume: Measure | None = None
    prices: dict[Id, Measure] = Field(default_factory=dict)
    dice: Label = ""
    modifiers: tuple[Modifier, ...] = Field(default=(), max_length=20)
    """They count while the card is equipped."""
    impacts: tuple[Impact, ...] = Field(default=(), max_length=20)
    """They happen when the card is used."""
    consumed: bool = False
    traits: Json = Field(default_factory=dict)
    """The game's fields, validated by its traits model at `traits_version`."""
    traits_version: int = 1


class Place(StrEnum):
    HAND = "hand"
    EQUIPPED = "equipped"
    BAG = "bag"
    BANK = "bank"
    DECK = "deck"
    DISCARD = "discard"
    STASH = "stash"
    SHOP = "shop"


class Card(Entity):
    collection = "cards"

    design: Id
    place: Place
    holder: Id = ""
    """The character, deck or shop whose place it is; nobody for the stash and the discards."""
    slot: Id = ""
    position: int = 0
    quantity: Count = 1
    face_down: Id | None = None
    """While the card is face down, the fresh handle that others know it by."""
    counters: dict[Id, Count] = Field(default_factory=dict)
    """What play has done to this one copy: wear, charges, ammunition."""
    history: Prose = ""
