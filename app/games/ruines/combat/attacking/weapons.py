"""Which of a fighter's weapons can serve in an attack."""

from app.games.ruines.character.weapons import BARE_HANDS, Weapon, in_hand, weapons_of
from app.games.ruines.conditions.penalties.grappled import is_grappling
from app.world.campaign import Campaign
from app.world.character import Character


def melee_weapons(campaign: Campaign, character: Character) -> list[Weapon]:
    """Page 37. In a grapple, only bare hands serve."""
    if is_grappling(campaign, character.id):
        return [BARE_HANDS]
    return [*(each for each in weapons_of(campaign, character) if not each.ranged), BARE_HANDS]


def ranged_weapons(campaign: Campaign, character: Character) -> list[Weapon]:
    """Those with no ammunition come last."""
    weapons = (each for each in weapons_of(campaign, character) if each.ranged)
    return sorted(weapons, key=lambda weapon: weapon.ammunition == 0)


def ready_melee_weapon(campaign: Campaign, character: Character) -> Weapon:
    """What it can strike with, without changing weapons. Drawing one is free."""
    held = in_hand(campaign, character)
    if held and held.ranged:
        return BARE_HANDS  # Ruling: with a ranged weapon in hand, it fights with bare hands.
    return melee_weapons(campaign, character)[0]
