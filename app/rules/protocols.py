"""What `Draft` needs of a game and a command. Both import `Draft`, so it cannot import them."""

from typing import Any, Protocol, Self

from app.world.character import Side
from app.world.entity import Model


class Versioned(Protocol):
    @property
    def version(self) -> int: ...


class SomeGame(Protocol):
    """`game_of(draft)` gives the whole `Game`."""

    @property
    def solo(self) -> bool: ...

    @property
    def sheets(self) -> Versioned: ...

    def sheet(self, side: Side) -> type[Model]: ...


class SomeCommand(Protocol):
    @property
    def override(self) -> bool: ...

    def but(self, **fields: Any) -> Self: ...
