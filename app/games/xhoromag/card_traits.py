"""What is written on a card."""

from typing import Annotated

from pydantic import Field

from app.rules.book.labels import Labelled
from app.world.cards.card import Design
from app.world.entity import Count, Model, parsed

Bonus = Annotated[int, Field(ge=-99, le=99)]


class Gear(Labelled, prefix="xhoromag.gear"):
    WEAPON = "weapon"
    ARMOUR = "armour"
    BAG = "bag"
    ITEM = "item"


class Traits(Model):
    """A card's `kind` is `weapon`, `armour`, `bag` or `item`.

    A card in the place `hand` is in the pockets. In the place `bag`, its `slot` is the id of its
    bag.
    """

    skill: Bonus = 0
    """What a weapon adds to Habileté."""
    damage: Bonus = 0
    """What a weapon adds to each blow."""
    protection: Bonus = 0
    """What an armour takes off each blow."""
    capacity: Count = 0
    """The volume that a bag holds."""


TRAITS_OF_KIND: dict[str, tuple[str, ...]] = {
    Gear.WEAPON: ("skill", "damage"),
    Gear.ARMOUR: ("protection",),
    Gear.BAG: ("capacity",),
}


def traits_of(design: Design) -> Traits:
    return parsed(Traits, design.traits)
