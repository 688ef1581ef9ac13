"""A character's defence. Lower is better."""

from app.games.donjon.card_traits import CardKind, HeldCard
from app.games.donjon.characters.bonuses import bonus
from app.games.donjon.characters.profile import Profile
from app.games.donjon.combat import narration
from app.games.donjon.dice import minus, non_zero
from app.games.donjon.effects import ModifierTarget
from app.games.donjon.sheet import UNARMOURED, AdversarySheet, Characteristic
from app.world.text import Term


def armour_class(one: Profile) -> tuple[Term, ...]:
    """« La classe d'armure ». The armour, less protective objects and the Dextérité bonus."""
    worn = cards_worn(one)
    dexterite = bonus(one, Characteristic.DEXTERITE)
    return armour(one, worn), *minus(*non_zero(*protections(one, worn), dexterite))


def defenceless_armour_class(one: Profile) -> tuple[Term, ...]:
    """« Règle sur la vie/santé ». Whoever is on the ground cannot defend itself."""
    # Ruling: it counts neither a shield nor a good Dextérité. Nor does someone stunned.
    worn = [held for held in cards_worn(one) if held.kind != CardKind.SHIELD]
    dexterite = bonus(one, Characteristic.DEXTERITE)
    clumsiness = Term(dexterite.label, min(0, dexterite.amount))
    return armour(one, worn), *minus(*non_zero(*protections(one, worn), clumsiness))


def armour(one: Profile, worn: list[HeldCard]) -> Term:
    """The best that it wears: from 12 with none, to 5."""
    armours = [
        Term(held.design.name, held.traits.armour_class)
        for held in worn
        if held.kind == CardKind.ARMOUR
    ]
    if isinstance(one.sheet, AdversarySheet):
        armours.append(Term("", one.sheet.armour_class))
    else:
        armours.append(Term(narration.NO_ARMOUR, UNARMOURED))
    return min(armours, key=lambda term: term.amount)


def protections(one: Profile, worn: list[HeldCard]) -> list[Term]:
    """A shield, gloves or a ring, and what gifts and spells add."""
    objects = [Term(held.design.name, held.traits.protection) for held in worn]
    return [*objects, *one.modifiers(ModifierTarget.PROTECTION)]


def cards_worn(one: Profile) -> list[HeldCard]:
    return [held for held in one.cards if held.equipped and one.is_trained_for(held)]
