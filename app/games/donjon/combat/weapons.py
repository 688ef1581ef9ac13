"""What a character can strike with: its equipped weapons, and its own limbs."""

from dataclasses import dataclass

from app.games.donjon.card_traits import CardKind, HeldCard
from app.games.donjon.characters.profile import Profile
from app.games.donjon.combat import narration
from app.games.donjon.combat.damage import FIST, damage_bonuses
from app.games.donjon.dice import DiceSum, formula
from app.games.donjon.gifts.thief import long_shot, sneak_attack
from app.games.donjon.sheet import AdversarySheet
from app.world.text import Term, Words, total


@dataclass(frozen=True, slots=True)
class Weapon:
    """As it is in somebody's hands, with their bonuses and their gifts."""

    name: Words
    range: int
    dice: DiceSum
    bonuses: tuple[Term, ...]
    held: HeldCard | None

    @property
    def id(self) -> str:
        return self.held.card.id if self.held else ""

    @property
    def damage(self) -> str:
        return str(self.dice.plus(total(self.bonuses)))


def equipped_weapons(one: Profile) -> list[Weapon]:
    cards = (held for held in one.cards if held.equipped and held.kind == CardKind.WEAPON)
    return [card_weapon(one, held) for held in cards]


def weapons_of(one: Profile) -> list[Weapon]:
    return [*equipped_weapons(one), natural_weapon(one)]


def card_weapon(one: Profile, held: HeldCard) -> Weapon:
    return _in_hand(one, held.design.name, held.traits.range, formula(held.traits.damage), held)


def natural_weapon(one: Profile) -> Weapon:
    """It needs no card: a hero's fist, or what an adversary's sheet names."""
    sheet = one.sheet
    if isinstance(sheet, AdversarySheet):
        name = sheet.weapon or narration.UNNAMED_WEAPON
        return _in_hand(one, name, sheet.range, formula(sheet.damage))
    return _in_hand(one, narration.FIST, 0, FIST)


def _in_hand(
    one: Profile, name: Words, range: int, damage: DiceSum, held: HeldCard | None = None
) -> Weapon:
    return Weapon(
        name=name,
        range=long_shot(one.sheet, range),
        dice=sneak_attack(one.sheet, damage),
        bonuses=damage_bonuses(one),
        held=held,
    )
