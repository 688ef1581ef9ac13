"""What a fighter has in hand and on its back, and what that weighs."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from app.games.aqua_somnia.abilities import combat_die, natural_arm, trait_for, weapon_of
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.traits import in_slot
from app.games.aqua_somnia.words import Arm, Knack, Slot
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, Words

WHITE, BLUE, RED, BLACK = Colour.WHITE, Colour.BLUE, Colour.RED, Colour.BLACK
MOST_PV_OF_AN_EXTRA = 2


class Grip(StrEnum):
    """What a blow is struck with."""

    WEAPON = "weapon"
    BARE = "bare"
    NATURAL = "natural"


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


@dataclass(frozen=True, slots=True)
class Arms:
    label: Words
    grip: Grip
    die: Colour
    arm: Arm | None = None
    """None for bare hands."""
    trained: bool = False
    """It has the trait that the weapon's bonuses need."""
    tricky: bool = False
    """A yellow roll comes first."""
    heavy: bool = False

    @property
    def is_ranged(self) -> bool:
        return self.arm is not None and self.arm.is_ranged


def arms_of(campaign: Campaign, one: Character, grip: Grip = Grip.WEAPON) -> Arms:
    """Bare hands, for want of what was asked for."""
    weapon = weapon_of(campaign, one)
    if grip is Grip.NATURAL and (arm := natural_arm(campaign, one)):
        die = combat_die(campaign, one, None, natural=True)
        return Arms(Text("aqua-somnia.grip.natural"), grip, die, arm, trained=True)
    if grip is not Grip.WEAPON or weapon is None or has_hands_full(campaign, one):
        return Arms(Text("aqua-somnia.grip.bare"), Grip.BARE, combat_die(campaign, one, None))
    traits = weapon.traits
    trained = trait_for(campaign, one, traits.needs) is not None
    demanding = traits.complex or traits.needs is Knack.FIREARMS or traits.arm.is_ranged
    tricky = demanding and one.is_hero and not trained
    die = combat_die(campaign, one, weapon)
    return Arms(weapon.design.name, grip, die, traits.arm, trained, tricky, traits.is_heavy)


def melee_arms(campaign: Campaign, one: Character) -> Arms:
    """A bow is no use at arm's length."""
    arms = arms_of(campaign, one)
    return arms_of(campaign, one, Grip.BARE) if arms.is_ranged else arms


def ranged_arms(campaign: Campaign, one: Character) -> list[Arms]:
    both = (arms_of(campaign, one, grip) for grip in (Grip.WEAPON, Grip.NATURAL))
    return [arms for arms in both if arms.is_ranged]


def rank_of(campaign: Campaign, one: Character) -> Colour:
    key = rank_of, one.id
    return campaign.remembered(key, lambda: combat_die(campaign, one, weapon_of(campaign, one)))


def is_extra(campaign: Campaign, one: Character) -> bool:
    return not one.is_hero and rank_of(campaign, one) is WHITE


def is_a_band(campaign: Campaign, one: Character) -> bool:
    """Extras merged into one. No extra has that many PV alone."""
    return is_extra(campaign, one) and tile_of(one).pv_max > MOST_PV_OF_AN_EXTRA


def protection(campaign: Campaign, one: Character, slot: Slot) -> Colour | None:
    """The die of its armour or its shield, if that is of any use to it."""
    held = in_slot(campaign, one.id, slot)
    return Colour(held.traits.die) if held and not is_idle(campaign, one, slot) else None


def is_idle(campaign: Campaign, one: Character, slot: Slot) -> bool:
    """Too heavy to bear, or a shield with no hand to hold it."""
    weapon = weapon_of(campaign, one)
    two_handed = weapon and (weapon.traits.two_handed or weapon.traits.is_heavy)
    no_hand = slot is Slot.SHIELD and in_slot(campaign, one.id, slot) and two_handed
    return bool(no_hand) or _weight(campaign, one, slot) is Burden.UNBEARABLE


def burden_of(campaign: Campaign, one: Character) -> Burden:
    borne = (slot for slot in (Slot.ARMOUR, Slot.SHIELD) if not is_idle(campaign, one, slot))
    return max((_weight(campaign, one, slot) for slot in borne), default=Burden.NONE)


def has_hands_full(campaign: Campaign, one: Character) -> bool:
    return burden_of(campaign, one) is Burden.BOTH_HANDS


def _weight(campaign: Campaign, one: Character, slot: Slot) -> Burden:
    held = in_slot(campaign, one.id, slot)
    by_rank = BURDENS.get((slot, Colour(held.traits.die)), {}) if held else {}
    return by_rank.get(rank_of(campaign, one), Burden.NONE) if by_rank else Burden.NONE
