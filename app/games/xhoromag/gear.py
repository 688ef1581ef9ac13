"""What is written on a card, and which weapons the heroine holds."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.rules.book.labels import Labelled
from app.world.campaign import Campaign
from app.world.cards.card import Design, Place, Spot
from app.world.character import Character
from app.world.entity import Count, Model, parsed
from app.world.text import Words

HANDS = ("main-hand", "off-hand")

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


def traits_of(design: Design) -> Traits:
    return parsed(Traits, design.traits)


@dataclass(frozen=True, slots=True)
class Weapon:
    """What she fights with: one weapon, or two that count as one."""

    label: Words
    skill: int
    damage: int


def weapons_in_hand(campaign: Campaign, one: Character) -> dict[str, Design]:
    """By hand, the main one first."""
    held = (
        each for hand in HANDS for each in campaign.lying_at(Spot(Place.EQUIPPED, one.id, hand))
    )
    return {card.slot: design for card, design in held if design.kind == Gear.WEAPON}
