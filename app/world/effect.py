"""What weighs on a character for a while, and what a card or the GM can do to one."""

from enum import StrEnum

from app.world.entity import Amount, Count, Entity, Id, Label, Model
from app.world.visibility import WithCharacters


class Until(StrEnum):
    """The event that counts an effect down."""

    CLEARED = "cleared"
    ROLL = "roll"
    TURN = "turn"
    """The end of its bearer's own turn, so a duration is right from any place in the order."""
    ROUND = "round"
    FIGHT = "fight"
    DAY = "day"
    NIGHT = "night"


class Modifier(Model):
    """Adds an amount to one of a character's numbers."""

    target: Id
    """One of those that the game lets cards and effects modify, such as a skill."""
    amount: Amount


class Effect(Entity):
    collection = "effects"
    visibility = WithCharacters(("character", "other"))

    character: Id
    condition: Id = ""
    """One of the game's conditions. Without one, the effect is just its name and modifiers."""
    name: Label = ""
    modifiers: tuple[Modifier, ...] = ()
    stacks: Count = 1
    until: Until = Until.CLEARED
    left: Count = 1
    other: Id = ""
    """The character that it ties its bearer to: an opponent, a ward."""
    about: Id = ""
    """What else the condition needs to remember, such as a zone."""


class ImpactKind(StrEnum):
    WOUND = "wound"
    HEAL = "heal"
    AFFLICT = "afflict"
    CURE = "cure"
    MODIFY = "modify"


class Impact(Model):
    """One thing done to a character outside an attack: by a potion, a trap or the GM."""

    kind: ImpactKind
    amount: Amount = 1
    """For `wound`, `heal` and `modify`."""
    dice: Label = ""
    """Rolled in place of `amount`, once for all whom it is done to."""
    condition: Id = ""
    """For `afflict` and `cure`: one of the game's conditions."""
    target: Id = ""
    """For `modify`: what it adds to, as in a card's modifiers."""
    until: Until = Until.CLEARED
    """The event that counts an `afflict` or a `modify` down. `cleared` lasts until it is lifted,
    and `turn` is the end of the bearer's own.
    """
    lasts: Count = 1
    """How many times that event has to come."""
    stacking: bool = False
    """A `modify` from the same named source piles up, instead of starting afresh."""
