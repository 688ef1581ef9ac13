"""The armour's die, against a blow that has landed."""

from app.games.aqua_somnia.dice import FACES
from app.games.aqua_somnia.fights.equipment import narration
from app.games.aqua_somnia.fights.equipment.burden import protection_die
from app.games.aqua_somnia.fights.equipment.reroll_dice import die_without_bonus
from app.games.aqua_somnia.rolls.throwing.coloured_dice import (
    Stake,
    Throw,
    offer_rerolls,
    reroll_against,
    throw,
)
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand
from app.games.aqua_somnia.terms import Slot
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Name


def armour_absorbs(
    play: Play, key: str, armour: DiceInHand, attack: int, by: Name, unopposed: DiceInHand | None
) -> bool:
    """Page 25, "Les protections". The armour's die must be strictly above the attack's.

    An attacker whose die was `unopposed` has had no reason to reroll it until now.
    """
    # Ruling: it absorbs the whole blow. It is not rolled when no face could win.
    if attack >= max(FACES[armour.colour]):
        return False
    protection = _roll_armour(play, f"{key}.armour", armour, attack, by)
    if unopposed:
        blow = Throw(unopposed, attack, ())
        attack = reroll_against(play, f"{key}.blow", blow, protection, protection.score).score
    if protection.score > attack:
        play.say(narration.armour_holds(armour.name))
        return True
    return False


def armour_of(campaign: Campaign, one: Character) -> DiceInHand | None:
    """A die of the armour's own colour."""
    die = protection_die(campaign, one, Slot.ARMOUR)
    return die_without_bonus(campaign, one, Slot.ARMOUR.label, die) if die else None


def _roll_armour(play: Play, key: str, armour: DiceInHand, attack: int, by: Name) -> Throw:
    stake = Stake(armour.colour.word(attack), (attack + 1,), (by,), narration.ARMOUR_PIERCED)
    return offer_rerolls(play, key, throw(play, key, armour), stake)
