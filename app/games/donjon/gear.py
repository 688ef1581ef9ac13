"""The game's fields of a card, and which class may use what."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.games.donjon.dice import Written
from app.games.donjon.sheet import UNARMOURED, Squares
from app.games.donjon.words import Calling, Word
from app.world.cards.card import Card, Design, Place
from app.world.entity import Model, parsed

BEST_ARMOUR = 5
MOST_D6 = 9


class Kind(Word):
    WEAPON = "weapon"
    ARMOUR = "armour"
    SHIELD = "shield"
    GEAR = "gear"
    SPELL = "spell"
    POTION = "potion"
    ABILITY = "ability"
    ITEM = "item"


class Bulk(Word):
    CLOTH = "cloth"
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"

    @property
    def rank(self) -> int:
        return list(Bulk).index(self)


HEAVIEST = {
    Calling.MAGE: Bulk.CLOTH,
    Calling.PRIEST: Bulk.LIGHT,
    Calling.THIEF: Bulk.MEDIUM,
    Calling.WARRIOR: Bulk.HEAVY,
}


class Traits(Model):
    damage: Written = ""
    healing: Written = ""
    range: Squares = 0
    """0 reaches only the next square."""
    min_force: Annotated[int, Field(ge=0, le=99)] = 0
    two_handed: bool = False
    edged: bool = False
    simple: bool = False
    """Even a mage can wield it."""
    armour_class: Annotated[int, Field(ge=BEST_ARMOUR, le=UNARMOURED)] = 10
    bulk: Bulk = Bulk.LIGHT
    protection: Annotated[int, Field(ge=-20, le=20)] = 0
    permanent: bool = False
    resist: Annotated[int, Field(ge=0, le=MOST_D6)] = 0
    """The d6 that its target must keep under. At 0, there is no resisting it."""
    halved: bool = False
    """Resisting only halves its damage."""


def traits_of(design: Design) -> Traits:
    return parsed(Traits, design.traits)


def suits(calling: Calling, design: Design) -> bool:
    traits = traits_of(design)
    match design.kind, calling:
        case Kind.WEAPON, Calling.MAGE:
            return traits.simple
        case Kind.WEAPON, Calling.THIEF:
            return not traits.two_handed
        case Kind.WEAPON, Calling.PRIEST:
            return not traits.edged
        case Kind.ARMOUR | Kind.SHIELD, _:
            return traits.bulk.rank <= HEAVIEST[calling].rank
        case Kind.SPELL, _:
            return calling is Calling.MAGE or (calling is Calling.PRIEST and not traits.permanent)
    return True


@dataclass(frozen=True, slots=True)
class Held:
    card: Card
    design: Design

    @property
    def traits(self) -> Traits:
        return traits_of(self.design)

    @property
    def equipped(self) -> bool:
        return self.card.place is Place.EQUIPPED

    @property
    def is_hostile(self) -> bool:
        return bool(self.traits.damage or self.traits.resist)
