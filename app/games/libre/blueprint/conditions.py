"""A condition: one of the GM's own, or one of the reminders that every campaign has."""

from typing import Annotated

from pydantic import Field

from app.games.libre.blueprint.parts import Description, Key, Named
from app.rules.book.labels import Labelled
from app.world.character import Icon
from app.world.effect import Until
from app.world.entity import MAX_COUNT, Amount

MOST_MODIFIERS = 20


class Reminder(Labelled, prefix="libre.condition"):
    """It changes no number, unless the game has a condition of the same name."""

    STUNNED = "stunned"
    PRONE = "prone"
    HELD = "held"
    POISONED = "poisoned"
    BLINDED = "blinded"
    FRIGHTENED = "frightened"
    BURNING = "burning"
    ASLEEP = "asleep"


class OwnCondition(Named):
    description: Description = ""
    icon: Icon = "star"
    modifiers: dict[Key, Amount] = Field(default_factory=dict, max_length=MOST_MODIFIERS)
    """What it adds to fields, by their names. `modifier` stands for its bearer's rolls."""
    lasts: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1
    until: Until = Until.CLEARED
    """Its duration, when whatever puts it on gives none."""
