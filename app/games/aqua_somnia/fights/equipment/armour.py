"""The armour's die, against a blow that has landed."""

from dataclasses import dataclass

from app.games.aqua_somnia.dice import FACES
from app.games.aqua_somnia.fights.equipment import narration
from app.games.aqua_somnia.fights.equipment.burden import protection_die
from app.games.aqua_somnia.fights.equipment.reroll_dice import die_without_bonus
from app.games.aqua_somnia.numbers import numbers_of
from app.games.aqua_somnia.rolls.throwing.coloured_dice import Stake, Throw, offer_rerolls, throw
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand
from app.games.aqua_somnia.terms import Slot
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Name


@dataclass(frozen=True, slots=True)
class Body:
    """What a blow lands on."""

    name: Name
    armour: DiceInHand | None = None
    located: bool = False
    """The campaign rolls for where wounds land."""


def body_of(campaign: Campaign, one: Character) -> Body:
    die = protection_die(campaign, one, Slot.ARMOUR)
    armour = die_without_bonus(campaign, one, Slot.ARMOUR.label, die) if die else None
    return Body(one.named, armour, bool(numbers_of(campaign).hit_location))


def could_absorb(armour: DiceInHand, attack: int) -> bool:
    # Ruling: it is not rolled when no face could win.
    return attack < max(FACES[armour.colour])


def roll_armour(play: Play, key: str, armour: DiceInHand, attack: int, by: Name) -> Throw:
    stake = Stake(armour.colour.word(attack), (attack + 1,), (by,), narration.ARMOUR_PIERCED)
    return offer_rerolls(play, key, throw(play, key, armour), stake)


def absorbs(armour: Throw, attack: int) -> bool:
    """Page 25, "Les protections". Its die must be strictly above the attack's."""
    return armour.score > attack
