"""The game's nouns: characteristics, classes, and what a modifier can add to."""

from collections.abc import Iterable
from enum import StrEnum

from app.rules.proposal import Choice
from app.world.text import Text


class Word(StrEnum):
    @property
    def label(self) -> Text:
        return Text(f"donjon.{type(self).__name__.lower()}.{self}")


def choices(words: Iterable[Word]) -> tuple[Choice, ...]:
    return tuple(Choice(word.value, word.label) for word in words)


class Characteristic(Word):
    FORCE = "force"
    INTELLIGENCE = "intelligence"
    SAGESSE = "sagesse"
    DEXTERITE = "dexterite"
    CONSTITUTION = "constitution"
    CHARISME = "charisme"
    VITESSE = "vitesse"


class Calling(Word):
    """A character class."""

    WARRIOR = "warrior"
    THIEF = "thief"
    PRIEST = "priest"
    MAGE = "mage"


class Alignment(Word):
    GOOD = "good"
    NEUTRAL = "neutral"
    EVIL = "evil"


class Target(Word):
    """More is always better: a point of protection lowers the armour class."""

    TO_HIT = "to-hit"
    DAMAGE = "damage"
    PROTECTION = "protection"
    SPELL_DAMAGE = "spell-damage"
    HEALING = "healing"
    RESISTANCE = "resistance"
    MOVEMENT = "movement"
    INITIATIVE = "initiative"
    CARDS = "cards"


class Condition(Word):
    STUNNED = "stunned"
    HELD = "held"
    BANDAGED = "bandaged"


MODIFIER_TARGETS = choices((*Target, *Characteristic))
