"""What a server tells the others about a table, and that nobody stores."""

from collections.abc import Callable
from dataclasses import dataclass

from app.live.watchers.signals import Signal


@dataclass(frozen=True, slots=True)
class Seated:
    """All the seats that are connected to the server that speaks."""

    seats: frozenset[str]


@dataclass(frozen=True, slots=True)
class Signalled:
    key: str
    signal: Signal | None
    """None when it has ended."""
    seconds: float = 0


PeerMessage = Seated | Signalled
Tell = Callable[[PeerMessage], None]
