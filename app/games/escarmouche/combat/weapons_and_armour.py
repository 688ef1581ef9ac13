"""What a weapon or an armour is worth to the one who uses it."""

from dataclasses import dataclass

from app.games.escarmouche.card_traits import Gear, Handling, skill_for, traits_of
from app.games.escarmouche.combat import narration, vehicles
from app.games.escarmouche.combat.placement.range import Range, melee_range, printed_range
from app.games.escarmouche.combat.unarmed import unarmed
from app.games.escarmouche.held_cards import carried
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.sheet import Sheet, sheet_of
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place
from app.world.character import Character
from app.world.text import Term, Words, total

HANDS, OWN = "hands", "own"
"""The ids of the weapons that are not cards."""


@dataclass(frozen=True, slots=True)
class Weapon:
    id: str
    name: Words
    bonuses: tuple[Term, ...]
    """From `bonus_and_skill`, from `unarmed`, or the attack on a sheet."""
    range: Range
    is_contact: bool = False
    rule: str = "escarmouche.attack"


def bonus_and_skill(sheet: Sheet, gear: Design) -> tuple[Term, ...]:
    """Chapter 1, "Combattre", and its footnote: without its skill, gear gives nothing."""
    skill = sheet.skill(skill_for(gear))
    # Ruling: a skill at 0 is enough.
    if skill is None:
        return ()
    return Term(gear.name, traits_of(gear).bonus), Term(narration.SKILL, skill)


def weapons_of(campaign: Campaign, fighter: Character) -> list[Weapon]:
    """Those that it can use, the strongest first."""
    sheet, melee = sheet_of(fighter), melee_range(campaign)
    if sheet.is_vehicle:
        return [_vehicle_weapon(sheet, melee)]
    weapons = []
    for card, design in carried(campaign, fighter, Gear.WEAPON):
        if bonuses := bonus_and_skill(sheet, design):
            weapons.append(_card_weapon(card, design, bonuses, melee))
    if sheet.weapon or sheet.attack:
        weapons.append(_own_weapon(sheet, melee))
    hands = unarmed(sheet, numbers_of(campaign))
    weapons.append(Weapon(HANDS, narration.BARE_HANDS, hands, melee, rule="escarmouche.unarmed"))
    return sorted(weapons, key=lambda weapon: -total(weapon.bonuses))


def armour_bonuses(campaign: Campaign, wearer: Character) -> tuple[Term, ...]:
    """Chapter 1, "Combattre": those of its armour, then any defence on its own sheet."""
    sheet = sheet_of(wearer)
    if sheet.is_vehicle:
        return vehicles.defence_bonus(sheet)
    own = (Term(narration.DEFENCE, sheet.defence),) if sheet.defence else ()
    worn = [
        bonus_and_skill(sheet, design)
        for card, design in carried(campaign, wearer, Gear.ARMOUR)
        if card.place is Place.EQUIPPED
    ]
    # Ruling: of several armours, only the best counts.
    best = max(filter(None, worn), key=total, default=())
    return (*best, *own)


def _card_weapon(card: Card, design: Design, bonuses: tuple[Term, ...], melee: Range) -> Weapon:
    traits = traits_of(design)
    if traits.handling is Handling.RANGED:
        reach = printed_range(traits.min_range, traits.max_range, melee)
        return Weapon(card.id, design.name, bonuses, reach)
    return Weapon(card.id, design.name, bonuses, melee, traits.handling is Handling.CONTACT)


def _own_weapon(sheet: Sheet, melee: Range) -> Weapon:
    """Such as a beast's fangs, whose bonus is on the sheet."""
    name = sheet.weapon or narration.ATTACK
    reach = printed_range(sheet.min_range, sheet.max_range, melee)
    return Weapon(OWN, name, (Term(name, sheet.attack),), reach, is_contact=not sheet.max_range)


def _vehicle_weapon(sheet: Sheet, melee: Range) -> Weapon:
    bonus = vehicles.attack_bonus(sheet)
    reach = printed_range(sheet.min_range, sheet.max_range, melee)
    return Weapon(OWN, bonus.label, (bonus,), reach, rule=vehicles.RULE)
