"""What a game suggests that a character could do. The referee checks each before offering it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from app.rules.command import Command
from app.rules.odds import Odds
from app.world.character import Character
from app.world.refusal import Invalid
from app.world.text import Text, Words


class Widget(StrEnum):
    NUMBER = "number"
    SWITCH = "switch"
    ONE_OF = "one-of"
    SOME_OF = "some-of"
    FACES = "faces"
    TEXT = "text"
    SEQUENCE = "sequence"
    """Choices in order, in which one may come up again."""


class Presentation(StrEnum):
    """How the choices of an input are drawn."""

    MENU = "menu"
    SCALE = "scale"
    """Side by side, and never tucked away under the options."""
    BUTTONS = "buttons"
    """For a called roll: each is a button of its own, with its odds."""
    TARGETS = "targets"
    """For a `SOME_OF` in a form: each shows the odds that it would have if chosen alone."""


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
    presentation: Presentation = Presentation.MENU
    start: int | None = None
    """For an option of a called roll, whose answer has no value of its own for it."""

    @property
    def is_on_show(self) -> bool:
        return self.widget is Widget.FACES or self.presentation is Presentation.SCALE


@dataclass(frozen=True, slots=True)
class Fields:
    """Makes a game's inputs. Each is labelled by the message `<prefix>.<name>`."""

    prefix: str

    def number(self, name: str) -> Input:
        return self.input(name, Widget.NUMBER)

    def switch(self, name: str) -> Input:
        return self.input(name, Widget.SWITCH)

    def text(self, name: str) -> Input:
        return self.input(name, Widget.TEXT)

    def one_of(self, name: str, choices: Iterable[Choice]) -> Input:
        return self.input(name, Widget.ONE_OF, choices)

    def some_of(self, name: str, choices: Iterable[Choice]) -> Input:
        return self.input(name, Widget.SOME_OF, choices)

    def input(self, name: str, widget: Widget, choices: Iterable[Choice] = ()) -> Input:
        return Input(name, Text(f"{self.prefix}.{name}"), widget, tuple(choices))


def label_of(choices: Iterable[Choice], value: str, field: str = "") -> Words:
    """Raises `Invalid` for a value that is not among the choices."""
    for choice in choices:
        if choice.value == value:
            return choice.label
    raise Invalid("invalid.choice", field=field)


def people(characters: Iterable[Character]) -> tuple[Choice, ...]:
    return tuple(Choice(one.id, one.name) for one in characters)


class Rank(StrEnum):
    MAIN = "main"
    """A large button, shown with its reason even when it is refused."""
    QUICK = "quick"
    """A small button with its odds, which follows the options of the large ones."""
    MINOR = "minor"
    FORM = "form"
    """It opens a form of its own."""
    PANEL = "panel"
    """It belongs on the game's own screen, and not in the action bar."""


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
    heading: Text | None = None
    """What it is one way of doing, written once above those that share it."""
    refit: "Callable[[Command], Proposal] | None" = field(default=None, compare=False)
    """For a form whose label, hint or inputs follow what is filled in: the proposal that fits."""
    key: str = ""
    """Tells it from others of the same type of command. `Game.form` finds its form by it."""
    needs_form: bool = False
    """Its button opens its form, where something is still to be chosen."""
    cost: "Callable[[Command], Text | None] | None" = field(default=None, compare=False)
    """What it takes to begin, with the options that are set."""
    odds: "Callable[[Any], Odds | None] | None" = field(default=None, compare=False)
    """In place of its action's `odds`, as when many proposals share a limit on the work."""

    @property
    def subject(self) -> str:
        """What the address of its form calls it."""
        return self.key or self.command.type
