"""What a renaming changes: the keys that values are kept under, and the text of formulas."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from pydantic import ValidationError

from app.games.libre.blueprint.actions import CARD, TARGET
from app.world.entity import Model
from app.world.refusal import Invalid

M = TypeVar("M", bound=Model)
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class NewNames:
    formula: Callable[[str], str]
    on_sheets: Mapping[str, str] = field(default_factory=dict)
    on_cards: Mapping[str, str] = field(default_factory=dict)
    """Each has the new name of a value, by its old one."""


def new_reference(names: Mapping[str, str], name: str) -> str | None:
    """How to write a sheet's value, the target's or a list's column, if it is renamed."""
    whose = TARGET if name.startswith(TARGET) else ""
    own, dot, column = name.removeprefix(whose).partition(".")
    is_of_card = name.startswith(CARD)
    return f"@{whose}{names[own]}{dot}{column}" if own in names and not is_of_card else None


def rekeyed(values: Mapping[str, T], names: Mapping[str, str]) -> dict[str, T]:
    """If there is a value under the new name, the two swap. In a bin, nobody could erase it."""
    names = {**names, **taken(values, names)}
    return {names.get(name, name): value for name, value in values.items()}


def taken(values: Mapping[str, object], names: Mapping[str, str]) -> dict[str, str]:
    """The new names that already hold a value, each with its old name."""
    return {new: old for old, new in names.items() if old in values and new in values}


def still_fitting(rewritten: M, label: str) -> M:
    """Raises `Invalid` if a longer name has made one of its formulas too long."""
    try:
        return rewritten.model_validate(rewritten.to_json())
    except ValidationError:
        raise Invalid("libre.no-room", label=label) from None
