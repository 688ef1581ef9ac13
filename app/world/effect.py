"""What weighs on a character for a while, and what a card or the GM can do to one."""

from enum import StrEnum

from app.world.entity import Amount, Count, Entity, Id, Label, Model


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
    target: Id
    """One of the game's `modifier_targets`, such as a skill."""
    amount: Amount


class Effect(Entity):
    collection = "effects"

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
    condition: Id = ""
    target: Id = ""
    until: Until = Until.CLEARED
    lasts: Count = 1
    stacking: bool = False
    """The same modifier from the same source piles up, instead of starting afresh."""
