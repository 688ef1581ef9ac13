"""What a weapon or an armour is worth to the one who uses it."""

from dataclasses import dataclass

from app.games.escarmouche.combat import narration
from app.games.escarmouche.combat.placement.range import Range, melee_range
from app.games.escarmouche.combat.unarmed import unarmed
from app.games.escarmouche.gear import Gear, Handling, carried, skill_for, traits_of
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
        return [_own_weapon(sheet, melee)]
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
    """That of its armour, then the defence on its own sheet, which is all that a vehicle has."""
    sheet = sheet_of(wearer)
    own = (Term(narration.DEFENCE, sheet.defence),) if sheet.defence else ()
    if sheet.is_vehicle:
        return own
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
        reach = Range(traits.min_range, traits.max_range or melee.maximum)
        return Weapon(card.id, design.name, bonuses, reach)
    return Weapon(card.id, design.name, bonuses, melee, traits.handling is Handling.CONTACT)


def _own_weapon(sheet: Sheet, melee: Range) -> Weapon:
    """A beast's fangs or a ship's guns, whose bonus is on the sheet."""
    name = sheet.weapon or narration.ATTACK
    return Weapon(
        OWN,
        name,
        (Term(name, sheet.attack),),
        Range(sheet.min_range, sheet.max_range or melee.maximum),
        is_contact=not (sheet.max_range or sheet.is_vehicle),
        rule="escarmouche.vehicles" if sheet.is_vehicle else "escarmouche.attack",
    )
