"""A list that the book gives, such as its skills or its conditions, with a label for each."""

from collections.abc import Iterable
from enum import StrEnum
from typing import ClassVar

from app.rules.proposal import Choice
from app.world.text import Text


class Labelled(StrEnum):
    """Each member is worded by the message `<prefix>.<value>`. Entries store those keys."""

    _prefix: ClassVar[str]

    def __init_subclass__(cls, prefix: str) -> None:
        cls._prefix = prefix

    @property
    def label(self) -> Text:
        return Text(f"{self._prefix}.{self}")


def choices(members: Iterable[Labelled]) -> tuple[Choice, ...]:
    return tuple(Choice(member.value, member.label) for member in members)
