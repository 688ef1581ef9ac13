"""Which weapons the heroine holds."""

from dataclasses import dataclass

from app.games.xhoromag.card_traits import Gear
from app.world.campaign import Campaign
from app.world.cards.card import Design, Place, Spot
from app.world.character import Character
from app.world.text import Words

HANDS = ("main-hand", "off-hand")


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
