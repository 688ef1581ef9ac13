"""Weapons and armour, and what they add to the heroine."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from app.games.xhoromag.sheet import Talent, hero_sheet
from app.world.campaign import Campaign
from app.world.cards.card import Design, Place, Spot
from app.world.character import Character
from app.world.entity import Count, Model, parsed
from app.world.text import Text, Words

LONG = 5
"""The Habileté from which a weapon is long."""
HANDS = ("main-hand", "off-hand")

Bonus = Annotated[int, Field(ge=-99, le=99)]


class Gear(StrEnum):
    WEAPON = "weapon"
    ARMOUR = "armour"
    BAG = "bag"
    ITEM = "item"


class Traits(Model):
    skill: Bonus = 0
    damage: Bonus = 0
    protection: Bonus = 0
    capacity: Count = 0


def traits_of(design: Design) -> Traits:
    return parsed(Traits, design.traits)


@dataclass(frozen=True, slots=True)
class Arms:
    label: Words
    skill: int
    damage: int


def go_together(one: Character, first: Design, second: Design) -> bool:
    """A long weapon and a short one, for someone who has learnt to use both."""
    short, long = sorted(traits_of(weapon).skill for weapon in (first, second))
    return one.is_hero and hero_sheet(one).knows(Talent.TWO_WEAPONS) and short < LONG <= long


def in_hand(campaign: Campaign, one: Character) -> dict[str, Design]:
    held = (
        each for hand in HANDS for each in campaign.lying_at(Spot(Place.EQUIPPED, one.id, hand))
    )
    return {card.slot: design for card, design in held if design.kind == Gear.WEAPON}


def arms_of(campaign: Campaign, one: Character) -> Arms | None:
    """Of two weapons that do not go together, only the main hand's counts."""
    match list(in_hand(campaign, one).values()):
        case [first, second] if go_together(one, first, second):
            main, off = traits_of(first), traits_of(second)
            label = Text("plain", text=(first.name, second.name))
            return Arms(label, main.skill + off.skill - 1, main.damage + off.damage - 1)
        case [weapon, *_]:
            return Arms(weapon.name, traits_of(weapon).skill, traits_of(weapon).damage)
    return None


def armour_of(campaign: Campaign, one: Character) -> int:
    worn = campaign.lying_at(Spot(Place.EQUIPPED, one.id))
    return sum(traits_of(design).protection for _, design in worn if design.kind == Gear.ARMOUR)
