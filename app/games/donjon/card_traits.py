"""What is written on a card."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.games.donjon.dice import HIGHEST_DIFFICULTY, WrittenDice
from app.games.donjon.sheet import UNARMOURED, Squares
from app.rules.book.labels import Labelled
from app.world.cards.card import Card, Design, Place
from app.world.entity import Model, parsed

BEST_ARMOUR = 5


class CardKind(Labelled, prefix="donjon.kind"):
    WEAPON = "weapon"
    ARMOUR = "armour"
    SHIELD = "shield"
    GEAR = "gear"
    SPELL = "spell"
    POTION = "potion"
    ABILITY = "ability"
    ITEM = "item"


class Bulk(Labelled, prefix="donjon.bulk"):
    CLOTH = "cloth"
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


class Traits(Model):
    """A `weapon`, `armour`, `shield`, `gear`, `spell`, `potion` or `item` reads some of these.

    An `ability` reads none.
    """

    damage: WrittenDice = ""
    """Of a weapon or a spell: a sum such as `2d6+1`, of up to 20 dice with up to 20 faces."""
    healing: WrittenDice = ""
    """Of a spell or a potion, written like `damage`."""
    range: Squares = 0
    """Of a weapon, a spell or an item, in squares. 0 reaches the next one."""
    min_force: Annotated[int, Field(ge=0, le=99)] = 0
    """The Force that a weapon asks for."""
    two_handed: bool = False
    """A weapon that a thief cannot wield."""
    edged: bool = False
    """A weapon that a priest cannot wield."""
    simple: bool = False
    """A weapon that even a mage can wield."""
    armour_class: Annotated[int, Field(ge=BEST_ARMOUR, le=UNARMOURED)] = 10
    """What an armour gives."""
    bulk: Bulk = Bulk.LIGHT
    """Of an armour or a shield. It decides which classes can wear it."""
    protection: Annotated[int, Field(ge=-20, le=20)] = 0
    """What a shield or a piece of gear takes off the armour class."""
    permanent: bool = False
    """A spell that is not discarded when it is cast."""
    resist: Annotated[int, Field(ge=0, le=HIGHEST_DIFFICULTY)] = 0
    """How many d6 a spell's target rolls to resist it. At 0, there is no resisting it."""
    halved: bool = False
    """Resisting the spell only halves its damage."""


def traits_of(design: Design) -> Traits:
    return parsed(Traits, design.traits)


@dataclass(frozen=True, slots=True)
class HeldCard:
    card: Card
    design: Design

    @property
    def kind(self) -> str:
        return self.design.kind

    @property
    def traits(self) -> Traits:
        return traits_of(self.design)

    @property
    def equipped(self) -> bool:
        return self.card.place is Place.EQUIPPED

    @property
    def is_offensive(self) -> bool:
        return bool(self.traits.damage or self.traits.resist)
