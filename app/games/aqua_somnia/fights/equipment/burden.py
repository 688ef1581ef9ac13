"""What heavy armour and heavy shields cost those who are not up to them."""

from enum import IntEnum

from app.games.aqua_somnia.card_traits import in_slot
from app.games.aqua_somnia.character.combat_die import weapon_of
from app.games.aqua_somnia.character.ranks import rank_of
from app.games.aqua_somnia.dice import RANKS, Colour
from app.games.aqua_somnia.terms import Slot
from app.world.campaign import Campaign
from app.world.character import Character

WHITE, BLUE, RED, BLACK = RANKS


class Burden(IntEnum):
    """Each step includes those before it."""

    NONE = 0
    NO_INITIATIVE = 1
    NO_OPPORTUNITY = 2
    BOTH_HANDS = 3
    UNBEARABLE = 4


BURDENS = {
    (Slot.ARMOUR, RED): {BLUE: Burden.NO_INITIATIVE, WHITE: Burden.NO_OPPORTUNITY},
    (Slot.ARMOUR, BLACK): {
        RED: Burden.NO_INITIATIVE,
        BLUE: Burden.NO_OPPORTUNITY,
        WHITE: Burden.UNBEARABLE,
    },
    (Slot.SHIELD, RED): {BLUE: Burden.NO_OPPORTUNITY, WHITE: Burden.NO_OPPORTUNITY},
    (Slot.SHIELD, BLACK): {
        RED: Burden.NO_OPPORTUNITY,
        BLUE: Burden.BOTH_HANDS,
        WHITE: Burden.UNBEARABLE,
    },
}
"""By the protection, then by the colour of whoever bears it."""


def burden_of(campaign: Campaign, one: Character) -> Burden:
    """Page 25, "Les protections". The worse of its armour and its shield."""
    # Ruling: protection that it cannot bear counts for nothing.
    borne = (slot for slot in (Slot.ARMOUR, Slot.SHIELD) if not is_unusable(campaign, one, slot))
    return max((_weight(campaign, one, slot) for slot in borne), default=Burden.NONE)


def protection_die(campaign: Campaign, one: Character, slot: Slot) -> Colour | None:
    """The die of its armour or its shield, if that is of any use to it."""
    held = in_slot(campaign, one.id, slot)
    return Colour(held.traits.die) if held and not is_unusable(campaign, one, slot) else None


def is_unusable(campaign: Campaign, one: Character, slot: Slot) -> bool:
    """Too heavy to bear, or a shield with no hand to hold it."""
    weapon = weapon_of(campaign, one)
    two_handed = weapon and (weapon.traits.two_handed or weapon.traits.is_heavy)
    no_hand = slot is Slot.SHIELD and in_slot(campaign, one.id, slot) and two_handed
    return bool(no_hand) or _weight(campaign, one, slot) is Burden.UNBEARABLE


def has_hands_full(campaign: Campaign, one: Character) -> bool:
    return burden_of(campaign, one) is Burden.BOTH_HANDS


def _weight(campaign: Campaign, one: Character, slot: Slot) -> Burden:
    held = in_slot(campaign, one.id, slot)
    by_rank = BURDENS.get((slot, Colour(held.traits.die)), {}) if held else {}
    return by_rank.get(rank_of(campaign, one), Burden.NONE) if by_rank else Burden.NONE
