"""What a sentence is made of: words, pick-lists and boxes."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from app.world.text import Param, Text, Words

Edit = Mapping[str, object]
"""Fields of `libre.edit-action`."""


@dataclass(frozen=True, slots=True)
class PickOption:
    value: str
    label: Words
    edit: Edit = field(default_factory=dict)
    """What it changes in its list's edit, if it does more than set the value."""


@dataclass(frozen=True, slots=True)
class OptionGroup:
    label: Words
    options: tuple[PickOption, ...]
    edit: Edit = field(default_factory=dict)
    """The same, for all its options."""
    shared_as: str = ""
    """The id of the page's one copy of it, for a long group that many lists have."""


@dataclass(frozen=True, slots=True)
class Pick:
    kind: ClassVar[str] = "pick"

    title: Text
    """For those who do not see the sentence around it."""
    edit: Edit
    value: str | None
    """None for a menu, in which nothing is chosen."""
    shown: Words
    groups: tuple[OptionGroup, ...]
    look: str = ""
    icon: str = ""

    @property
    def is_listed(self) -> bool:
        own = (each for group in self.groups if not group.shared_as for each in group.options)
        return any(each.value == self.value for each in own)


@dataclass(frozen=True, slots=True)
class Box:
    kind: ClassVar[str] = "box"

    title: Text
    edit: Edit
    value: Words
    look: str = "number"


@dataclass(frozen=True, slots=True)
class Joined:
    """Controls that are drawn as one piece."""

    kind: ClassVar[str] = "joined"

    look: str
    controls: tuple["Control", ...]
    icon: str = ""


Control = Pick | Box | Joined | Words
Sentence = list[Control]


def said(key: str, /, **params: Param) -> Text:
    return Text(f"libre.builder.{key}", **params)


def group(label: Words, options: Iterable[PickOption]) -> tuple[OptionGroup, ...]:
    """None if it would be empty."""
    listed = tuple(options)
    return (OptionGroup(label, listed),) if listed else ()


def one_of(
    title: str,
    edit: Edit,
    value: str,
    labels: Mapping[str, Words],
    look: str = "",
    icon: str = "",
    more: tuple[OptionGroup, ...] = (),
) -> Pick:
    options = group("", (PickOption(*pair) for pair in labels.items()))
    return Pick(said(title), edit, value, labels.get(value, value), options + more, look, icon)


def worded(key: str, values: Iterable[str]) -> dict[str, Words]:
    """Each has the message `<key>.<value>`, and a blank one `<key>.none`."""
    return {value: said(f"{key}.{value or 'none'}") for value in values}


def removal(at: str) -> PickOption:
    return PickOption("remove", said("remove"), {"do": "remove", "at": at})


def read_out(sentence: Iterable[Control]) -> Iterator[Words]:
    """Its words alone, for one who cannot change it."""
    for control in sentence:
        if isinstance(control, Joined) and control.look == "dice":
            many, die = ["", *read_out(control.controls)][-2:]
            yield said("dice.read", many=many, die=die)
        elif isinstance(control, Joined):
            yield from read_out(control.controls)
        elif isinstance(control, Box):
            yield control.value
        elif words := control.shown if isinstance(control, Pick) else control:
            yield words
