"""What a game suggests that a character could do. The referee checks each before offering it."""

from dataclasses import dataclass
from enum import StrEnum

from app.rules.command import Command
from app.world.text import Text, Words


class Widget(StrEnum):
    NUMBER = "number"
    SWITCH = "switch"
    ONE_OF = "one-of"
    SOME_OF = "some-of"
    FACES = "faces"


@dataclass(frozen=True, slots=True)
class Choice:
    value: str | int
    label: Words


@dataclass(frozen=True, slots=True)
class Input:
    """A field of the command that the person may change. Its default is the command's value."""

    name: str
    label: Text
    widget: Widget
    choices: tuple[Choice, ...] = ()
    most: int | None = None
    """How many of the choices can be picked."""


class Rank(StrEnum):
    MAIN = "main"
    """A large button, shown with its reason even when it is refused."""
    MINOR = "minor"
    FORM = "form"
    """It opens a form of its own."""


@dataclass(frozen=True, slots=True)
class Proposal:
    command: Command
    label: Text
    rule: str = ""
    icon: str = ""
    rank: Rank = Rank.MINOR
    hint: Text | None = None
    target: str = ""
    """The character that it is aimed at."""
    inputs: tuple[Input, ...] = ()
