"""What a character can strike with: its equipped weapons, and its own limbs."""

from dataclasses import dataclass

from app.dice.tree import Pool
from app.games.donjon.dice import Formula, counting, formula
from app.games.donjon.gear import Held, Kind
from app.games.donjon.gifts import Knack
from app.games.donjon.profile import Profile
from app.games.donjon.sheet import AdversarySheet
from app.games.donjon.words import Characteristic, Target
from app.world.text import Term, Text, Words, total

FIST = "1d4-2"
SNEAK_ATTACK = Pool(1, 4)
UNNAMED = Text("donjon.do.attack")


@dataclass(frozen=True, slots=True)
class Weapon:
    """As it is in somebody's hands, with their bonus and their gifts."""

    name: Words
    icon: str
    range: int
    dice: Formula
    terms: tuple[Term, ...]
    held: Held | None = None

    @property
    def id(self) -> str:
        return self.held.card.id if self.held else ""

    @property
    def damage(self) -> str:
        return str(self.dice.plus(total(self.terms)))


def weapons_of(one: Profile) -> list[Weapon]:
    """The last needs no card: a hero's fist, or what an adversary's sheet names."""
    ready = (held for held in one.cards if held.equipped and held.design.kind == Kind.WEAPON)
    return [*(wielding(one, held) for held in ready), _own(one)]


def wielding(one: Profile, held: Held) -> Weapon:
    design, traits = held.design, held.traits
    return _in_hand(one, design.name, design.icon, traits.range, traits.damage, held)


def _own(one: Profile) -> Weapon:
    if isinstance(sheet := one.sheet, AdversarySheet):
        name = sheet.weapon or UNNAMED
        return _in_hand(one, name, "bow" if sheet.range else "cross", sheet.range, sheet.damage)
    return _in_hand(one, Text("donjon.fist"), "cross", 0, FIST)


def _in_hand(
    one: Profile, name: Words, icon: str, range: int, damage: str, held: Held | None = None
) -> Weapon:
    dice = formula(damage).plus(0, *[SNEAK_ATTACK] * one.knows(Knack.SNEAK_ATTACK))
    terms = counting(one.bonus(Characteristic.FORCE), *one.added_to(Target.DAMAGE))
    return Weapon(name, icon, range * 2 if one.knows(Knack.LONG_SHOT) else range, dice, terms, held)
