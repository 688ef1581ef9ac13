"""How a game describes a character to the shared screens: the tracker, the map, the phone."""

from dataclasses import dataclass
from enum import StrEnum

from app.world.text import Text, Words


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    BRASS = "brass"


@dataclass(frozen=True, slots=True)
class Gauge:
    label: Words
    """Empty where characters have no health: the gauge is then not drawn."""
    value: int
    most: int
    extra: int = 0
    known: bool = True
    """False behind a veil: the numbers then only say whether it still stands."""


@dataclass(frozen=True, slots=True)
class Chip:
    label: Words
    icon: str
    tone: Tone = Tone.PLAIN
    rule: str = ""
    effect: str = ""
    """The effect that the GM can lift to remove it."""
    summary: tuple[Words, ...] = ()
    """What it does, in a few sentences, if no `rule` says so."""


@dataclass(frozen=True, slots=True)
class Stat:
    label: Text
    value: int
    icon: str


@dataclass(frozen=True, slots=True)
class Status:
    health: Gauge
    down: bool = False
    done: bool = False
    """It has nothing left to do this round."""
    turn: Text | None = None
    """Where it stands in the round, in a word or two."""
    budget: Text | None = None
    """What it has left to spend this round."""
    chips: tuple[Chip, ...] = ()
    stats: tuple[Stat, ...] = ()


@dataclass(frozen=True, slots=True)
class Link:
    """Two characters locked together, drawn as a line on the map."""

    one: str
    other: str
    stake: int = 1
    icon: str = "cross"
