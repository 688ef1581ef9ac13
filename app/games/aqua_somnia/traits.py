"""What Aqua Somnia reads on a card. Each kind of card uses a few of the fields."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.games.aqua_somnia.dice import Rank
from app.games.aqua_somnia.tile import Knacks
from app.games.aqua_somnia.words import Archetype, Arm, Harm, Kind, Knack, Slot, Spell, Trade
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place
from app.world.entity import Count, Label, Model, parsed


class Traits(Model):
    trait: Label = ""
    """The trait that a kit gives. By default, it has the kit's name."""
    knacks: Knacks = ()
    archetype: Archetype = Archetype.NONE

    die: Rank = "white"
    """A kit's combat die, the die of an armour or a shield, or a creature's rank."""

    arm: Arm = Arm.MELEE
    needs: Knack = Knack.MELEE
    """What a trait must be good for, for the weapon's bonuses to count."""
    complex: bool = False
    two_handed: bool = False
    heavy: bool = False
    """It is a heavy weapon, whatever its `arm`."""

    passive: Label = ""
    condition: Label = ""
    reserve: Count = 0
    """A fetish's green dice for the day."""

    spell: Spell = Spell.NONE
    harm: Harm = Harm.NONE
    calls: Label = ""
    """What a whistle calls. It has the card's `trait`, `knacks` and `die`."""
    monster: bool = False
    workshop: bool = False
    slots: Annotated[int, Field(ge=0, le=20)] = 0
    """What using it adds to a card holder."""

    makes: Label = ""
    """What a recipe makes: a card like itself, of this name and of the kind `product`."""
    product: Kind = Kind.OBJECT
    trade: Trade = Trade.HANDIWORK
    ingredients: Annotated[int, Field(ge=0, le=20)] = 1
    batch: Annotated[int, Field(ge=1, le=20)] = 1
    original: bool = False
    """The inventor's own recipe."""

    @property
    def is_heavy(self) -> bool:
        return self.heavy or self.arm is Arm.HEAVY


@dataclass(frozen=True, slots=True)
class Held:
    card: Card
    design: Design

    @property
    def traits(self) -> Traits:
        return parsed(Traits, self.design.traits)


def held_by(campaign: Campaign, character: str) -> list[Held]:
    return [Held(card, design) for card, design in campaign.held_by(character)]


def in_slot(campaign: Campaign, character: str, slot: Slot) -> Held | None:
    def equipped() -> dict[str, Held]:
        worn = (each for each in held_by(campaign, character) if each.card.place is Place.EQUIPPED)
        return {each.card.slot: each for each in reversed(list(worn))}

    return campaign.remembered((in_slot, character), equipped).get(slot)
