"""What a card, a gift or the GM can put on a character."""

from app.games.donjon.sheet import Characteristic
from app.rules.book.labels import Labelled, choices
from app.rules.hooks.effects import EffectRules
from app.world.text import Text


class ModifierTarget(Labelled, prefix="donjon.target"):
    """What a modifier adds to, besides a characteristic. More is always better."""

    TO_HIT = "to-hit"
    DAMAGE = "damage"
    PROTECTION = "protection"
    """A point of it lowers the armour class."""
    SPELL_DAMAGE = "spell-damage"
    HEALING = "healing"
    RESISTANCE = "resistance"
    MOVEMENT = "movement"
    INITIATIVE = "initiative"
    CARDS = "cards"


class Condition(Labelled, prefix="donjon.condition"):
    STUNNED = "stunned"
    HELD = "held"
    BANDAGED = "bandaged"


MODIFIER_TARGETS = choices((*ModifierTarget, *Characteristic))


class DonjonEffects(EffectRules):
    conditions = choices(Condition)
    modifier_targets = MODIFIER_TARGETS


def modifier_text(target: str, amount: int) -> Text:
    for each in MODIFIER_TARGETS:
        if each.value == target:
            return Text("cards.modifier", what=each.label, n=amount)
    return Text("donjon.no-effect")
