"""What Aqua Somnia reads on a card, and the cards that a character holds."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.games.aqua_somnia.dice import CombatDie
from app.games.aqua_somnia.sheet import Knacks
from app.games.aqua_somnia.terms import (
    Archetype,
    CardKind,
    Harm,
    Knack,
    Slot,
    Spell,
    Trade,
    WeaponType,
)
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place
from app.world.entity import Count, Label, Model, parsed

GEAR = (
    CardKind.OBJECT,
    CardKind.WEAPON,
    CardKind.ARMOUR,
    CardKind.SHIELD,
    CardKind.FETISH,
    CardKind.WHISTLE,
)
INTANGIBLE = (CardKind.SPELL, CardKind.CREATURE, CardKind.EVENT, CardKind.STATE, CardKind.MIRACLE)
"""The cards that never turn into an object."""
FETISH_ICON = "gem"


class CardTraits(Model):
    """Each kind of card uses a few of these.

    An `ingredient`, `cooking`, `treasure`, `event` or `miracle` uses none.
    """

    trait: Label = ""
    """The trait of a `kit`, or of a whistle's animal. By default, a kit's has the kit's name."""
    knacks: Knacks = ()
    """What that trait is good for."""
    archetype: Archetype = Archetype.NONE
    """The one that a `kit` gives, or that a `creature` had."""

    die: CombatDie = "white"
    """The combat die of a `kit` or of a whistle's animal, the die of an `armour` or a `shield`, or
    the rank of a `creature`.
    """

    arm: WeaponType = WeaponType.MELEE
    """The type of a `weapon`."""
    needs: Knack = Knack.MELEE
    """What a trait must be good for, for the weapon's bonuses to count."""
    complex: bool = False
    """Without its trait, the weapon takes a yellow roll first."""
    two_handed: bool = False
    """The weapon leaves no hand for a shield."""
    heavy: bool = False
    """It is a heavy weapon, whatever its `arm`."""

    passive: Label = ""
    """That of a `fetish`."""
    condition: Label = ""
    """When a `fetish` can be used."""
    reserve: Count = 0
    """A fetish's green dice for the day."""

    spell: Spell = Spell.NONE
    """What a `spell` does. Empty for a card whose text says it."""
    harm: Harm = Harm.NONE
    """How a `spell`, an `object` or a `state` hurts. A berserker is proof against each."""
    calls: Label = ""
    """What a whistle calls. It has the card's `trait`, `knacks` and `die`."""
    monster: bool = False
    """The `creature` is a monster."""
    workshop: bool = False
    """The `object` serves as a workshop."""
    slots: Annotated[int, Field(ge=0, le=20)] = 0
    """What using the `object` adds to a card holder."""

    makes: Label = ""
    """The name of what a `recipe` makes, which has the recipe's text, effects and other traits."""
    product: CardKind = CardKind.OBJECT
    """The kind of card that a `recipe` makes, or that a `prototype` becomes."""
    trade: Trade = Trade.HANDIWORK
    """That of a `recipe` or a `prototype`. The recipes of a trade are learnt in order."""
    ingredients: Annotated[int, Field(ge=0, le=20)] = 1
    """How many the recipe needs."""
    batch: Annotated[int, Field(ge=1, le=20)] = 1
    """How many objects the recipe makes."""
    original: bool = False
    """The inventor's own recipe."""

    @property
    def is_heavy(self) -> bool:
        return self.heavy or self.arm is WeaponType.HEAVY


@dataclass(frozen=True, slots=True)
class HeldCard:
    card: Card
    design: Design

    @property
    def traits(self) -> CardTraits:
        return parsed(CardTraits, self.design.traits)


def held_by(campaign: Campaign, character: str) -> list[HeldCard]:
    return [HeldCard(card, design) for card, design in campaign.held_by(character)]


def in_slot(campaign: Campaign, character: str, slot: Slot) -> HeldCard | None:
    def equipped() -> dict[str, HeldCard]:
        worn = (each for each in held_by(campaign, character) if each.card.place is Place.EQUIPPED)
        return {each.card.slot: each for each in reversed(list(worn))}

    return campaign.remembered((in_slot, character), equipped).get(slot)


def carried(campaign: Campaign, character: str) -> list[HeldCard]:
    """All but what is in the bank."""
    held = (each for each in held_by(campaign, character) if each.card.quantity)
    return [each for each in held if each.card.place is not Place.BANK]
