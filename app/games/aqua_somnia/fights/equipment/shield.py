"""A shield or a dodge, against a shot or an opportunity strike."""

from app.games.aqua_somnia.character.conditions import CANNOT_DEFEND
from app.games.aqua_somnia.character.traits import trait_for
from app.games.aqua_somnia.dice import Colour, strongest
from app.games.aqua_somnia.fights.equipment import narration
from app.games.aqua_somnia.fights.equipment.burden import protection_die
from app.games.aqua_somnia.fights.equipment.reroll_dice import die_without_bonus
from app.games.aqua_somnia.fights.equipment.weapons import melee_arms
from app.games.aqua_somnia.rolls.throwing.coloured_dice import Throw, reroll_against
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand
from app.games.aqua_somnia.terms import Knack, Slot
from app.rules.effects import has
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Words


def gets_past_guard(play: Play, key: str, attack: Throw, guard: Throw) -> bool:
    """Page 25, "Les armes" and "Les protections". The attack must be above the guard."""
    # Ruling: each heading has the other side lose a tie. Here a tie misses.
    guard = reroll_against(play, key, guard, attack, attack.score)
    if attack.score > guard.score:
        return True
    play.say(narration.wards_off(key, guard.hand.name))
    return False


def guard_of(campaign: Campaign, one: Character) -> DiceInHand | None:
    """The better of its shield's die and, with a trait for dodging, its combat die."""
    dodge = trait_for(campaign, one, Knack.DODGE)
    shield = protection_die(campaign, one, Slot.SHIELD)
    guards: dict[Colour, Words] = {melee_arms(campaign, one).die: dodge.label} if dodge else {}
    guards |= {shield: Slot.SHIELD.label} if shield else {}
    if not guards or has(campaign, one.id, *CANNOT_DEFEND):
        return None
    best = strongest(*guards)
    return die_without_bonus(campaign, one, guards[best], best)
