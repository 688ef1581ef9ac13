"""A card is a design in the library, and instances of it that are each in exactly one place."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from app.world.area import Area
from app.world.character import Icon
from app.world.effect import Impact, Modifier
from app.world.entity import Count, Entity, Id, Json, Label, Prose, Title
from app.world.picture import Art
from app.world.save import Save
from app.world.torch import Flame
from app.world.visibility import EveryoneUnless, Filtered

Measure = Annotated[float, Field(ge=0, le=1e9)]


class Design(Entity):
    """What a card says. All its copies share it."""

    collection = "designs"
    visibility = Filtered(by="known_designs")

    name: Title
    kind: Id = ""
    """One of the game's kinds of card."""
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
    area: Area | None = None
    """On a map, it is aimed at a point, and acts on all whom this catches."""
    save: Save | None = None
    """What each of its victims rolls against its impacts."""
    light: Flame = Flame()
    """Using the card lights it for its holder, if it has a radius."""
    consumed: bool = False
    """Using the card uses one copy up."""
    traits: Json = Field(default_factory=dict)
    """The game's own fields."""
    traits_version: int = 1
    listed: bool = False
    """It is in the GM's library. Other designs exist only for the cards that use them."""


class Place(StrEnum):
    HAND = "hand"
    EQUIPPED = "equipped"
    BAG = "bag"
    BANK = "bank"
    DECK = "deck"
    DISCARD = "discard"
    STASH = "stash"
    SHOP = "shop"
    CHEST = "chest"


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a card is, or is to go."""

    place: Place
    holder: str = ""
    slot: str = ""


STASH = Spot(Place.STASH)


class Card(Entity):
    collection = "cards"
    visibility = Filtered(by="known_cards")

    design: Id
    place: Place
    holder: Id = ""
    """The character, pile or chest whose place it is; nobody for the stash and common discards."""
    slot: Id = ""
    moved: int = 0
    """The entry that last moved it. Every move writes it, so an undo never mixes two of them."""
    quantity: Count = 1
    face_down: Id | None = None
    """While the card is face down, the fresh handle that others know it by."""
    waits_for: Id | None = None
    """The character who was dealt it face down and had no room. In the stash, it stays theirs."""
    left_by: Id | None = None
    """While it lies in the stash, the character whose it was. What the party won is nobody's."""
    noted: int | None = None
    """The entry in which a player made it or changed its worth, until the GM approves."""
    deck: Id = ""
    """The deck that it was drawn from, and whose discards it will join."""
    counters: dict[Id, Count] = Field(default_factory=dict)
    """What play has done to this one copy: wear, charges, ammunition."""
    history: Prose = ""

    @property
    def spot(self) -> Spot:
        return Spot(self.place, self.holder, self.slot)

    @property
    def owner(self) -> str:
        return self.waits_for or self.holder


BACK = Design(id="back", name="?")
"""What a face-down card is to those who may not look."""


class PileKind(StrEnum):
    DECK = "deck"
    SHOP = "shop"


class Pile(Entity):
    """A deck has no order to keep secret: each draw is at random among what is left."""

    collection = "piles"
    visibility = EveryoneUnless("hidden")

    name: Title
    kind: PileKind = PileKind.DECK
    role: Id = ""
    """What the game's rules draw from it for, such as treasure."""
    hidden: bool = False
    open: bool = False
    """Players may draw from the deck themselves."""
    buyback: Annotated[int, Field(ge=0, le=100)] = 50
    """The percentage of a price that the shop pays. At 0 it buys nothing."""

    @property
    def stock(self) -> Spot:
        return Spot(Place(self.kind), self.id)
