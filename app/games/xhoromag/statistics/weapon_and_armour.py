"""The heroine's Habileté de Combat, her Dommage and her Protection."""

from app.games.xhoromag import terms
from app.games.xhoromag.card_traits import Gear, traits_of
from app.games.xhoromag.sheet import HeroSheet
from app.games.xhoromag.special_skills.two_weapons import (
    can_wield_together,
    specialist_bonus,
    two_weapons,
)
from app.games.xhoromag.weapons import Weapon, weapons_in_hand
from app.world.campaign import Campaign
from app.world.cards.card import Place, Spot
from app.world.character import Character
from app.world.text import Term


def combat_skill(sheet: HeroSheet, weapon: Weapon | None) -> tuple[Term, ...]:
    """Under "Statistiques": her own Habileté, and her weapon's bonus."""
    natural = Term(terms.SKILL, sheet.skill)
    if weapon is None:
        return (natural,)
    return (natural, Term(weapon.label, weapon.skill), *specialist_bonus(sheet))


def weapon_of(campaign: Campaign, heroine: Character) -> Weapon | None:
    """Under "Statistiques": what gives her Habileté and Dommage."""
    held = list(weapons_in_hand(campaign, heroine).values())
    if not held:
        return None
    if len(held) == 2 and can_wield_together(heroine, held[0], held[1]):
        return two_weapons(held[0], held[1])
    # Ruling: of two weapons that do not go together, only the main hand's counts.
    traits = traits_of(held[0])
    return Weapon(held[0].name, traits.skill, traits.damage)


def armour_protection(campaign: Campaign, heroine: Character) -> int:
    """Under "Statistiques"."""
    worn = campaign.lying_at(Spot(Place.EQUIPPED, heroine.id))
    # Ruling: all the armour that she wears adds up.
    return sum(traits_of(design).protection for _, design in worn if design.kind == Gear.ARMOUR)
