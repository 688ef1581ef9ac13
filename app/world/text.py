"""Messages as a key and its parameters, so that each reader gets them in their own language."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any


@dataclass(frozen=True, slots=True)
class Name:
    """A character's name, in a form that can be kept from those who may not know it."""

    character: str
    name: str
    secret: bool = False
    """The character was hidden, or in the fog, when this was written."""
    veiled: bool = False


@dataclass(frozen=True, slots=True)
class Percent:
    ratio: float


@dataclass(frozen=True, slots=True, init=False)
class Text:
    """A message's key with its parameters. A parameter called `n` picks the plural form."""

    key: str
    params: dict[str, "Param"]

    def __init__(self, key: str, /, **params: "Param") -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "params", params)

    def __hash__(self) -> int:
        return hash((self.key, frozenset(self.params.items())))


Words = Text | str
"""A message of ours, or a user's own words, which are never translated."""


@dataclass(frozen=True, slots=True)
class Term:
    """One labelled number of a sum, such as "fatigue −1"."""

    label: Words
    amount: int


@dataclass(frozen=True, slots=True)
class Veiled:
    """Words that give away a veiled character's numbers, and what players read instead."""

    figures: Text
    instead: Text


Param = int | str | Name | Percent | Veiled | Text | Term | tuple[str | Name | Text | Term, ...]
"""A tuple of terms reads as a sum; any other tuple as a list."""


def total(terms: tuple[Term, ...]) -> int:
    return sum(term.amount for term in terms)


def figures(text: Text, about: Iterable[Name], instead: Text | None = None) -> Text:
    """Marks a text as arithmetic, which only the GM reads if it is about someone veiled."""
    if not any(name.veiled for name in about):
        return text
    return Text("plain", text=Veiled(text, instead or Text("veiled")))


def parts_of(param: Param) -> Iterator[Param]:
    """The parameter, and all that it holds at any depth."""
    yield param
    match param:
        case Term(label):
            yield from parts_of(label)
        case Veiled(hidden):
            yield from parts_of(hidden)
        case Text() | tuple():
            for part in param.params.values() if isinstance(param, Text) else param:
                yield from parts_of(part)


def names_in(value: object) -> Iterator[Name]:
    """The characters that a rule's inputs name, at any depth."""
    if isinstance(value, Name):
        yield value
    elif isinstance(value, tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from names_in(item)
    elif is_dataclass(value):
        yield from names_in(tuple(getattr(value, field.name) for field in fields(value)))


def with_parts(value: Any, change: Callable[[Any], Any]) -> Any:
    """A text, a tuple or a dataclass with each of its own parts changed. Anything else as it is."""
    match value:
        case Text(key=key, params=params):
            return Text(key, **{name: change(part) for name, part in params.items()})
        case tuple():
            return tuple(map(change, value))
        case _ if is_dataclass(value) and not isinstance(value, type):
            return replace(value, **{f.name: change(getattr(value, f.name)) for f in fields(value)})
    return value


Translate = Callable[[Text], str]


def untranslated(text: Text) -> str:
    """For a command whose words nobody will read, such as a rehearsal."""
    return text.key
