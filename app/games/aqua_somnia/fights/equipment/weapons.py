"""What a fighter strikes with."""

from dataclasses import dataclass
from enum import StrEnum

from app.games.aqua_somnia.character.combat_die import combat_die, natural_arm, weapon_of
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.traits import trait_for
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.fights.equipment import narration
from app.games.aqua_somnia.fights.equipment.burden import has_hands_full
from app.games.aqua_somnia.fights.equipment.heavy_weapons import HEAVY_DAMAGE
from app.games.aqua_somnia.fights.equipment.reroll_dice import reroll_dice
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand, combat_dice
from app.games.aqua_somnia.terms import Knack, WeaponType
from app.rules.draft import Draft
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Words


class Grip(StrEnum):
    """What a blow is struck with."""

    WEAPON = "weapon"
    BARE = "bare"
    NATURAL = "natural"


@dataclass(frozen=True, slots=True)
class Arms:
    label: Words
    grip: Grip
    die: Colour
    arm: WeaponType | None = None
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
    """Page 25, "Les armes". Bare hands, for want of what was asked for."""
    weapon = weapon_of(campaign, one)
    if grip is Grip.NATURAL and (arm := natural_arm(campaign, one)):
        die = combat_die(campaign, one, None, natural=True)
        return Arms(narration.NATURAL_WEAPON, grip, die, arm, trained=True)
    if grip is not Grip.WEAPON or weapon is None or has_hands_full(campaign, one):
        return Arms(narration.BARE_HANDS, Grip.BARE, combat_die(campaign, one, None))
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


def weapon_dice(draft: Draft, one: Character, arms: Arms) -> DiceInHand:
    return combat_dice(draft, one, arms.label, arms.die, *reroll_dice(draft.campaign, one))


def usual_damage(campaign: Campaign, one: Character) -> int:
    """Page 25, "Les armes". 1 PV whatever the weapon, and 2 for an assassin in Sang pour Sang."""
    return 2 if has(campaign, one.id, Condition.BLOOD_FOR_BLOOD) else 1


def attack_damage(campaign: Campaign, one: Character, arms: Arms) -> int:
    # Ruling: the rules that name more than 1 PV do not add up. The highest counts.
    return HEAVY_DAMAGE if arms.heavy and arms.trained else usual_damage(campaign, one)
