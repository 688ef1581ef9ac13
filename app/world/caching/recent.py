"""A cache with no fixed size: it keeps all that is in use, and lets the rest go as it grows."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

V = TypeVar("V")
SPARE = 100
"""How many new keys it takes before a small cache drops anything."""


@dataclass(slots=True)
class Recent(Generic[V]):
    """Two threads may use one at once. At worst it loses an item, as any cache may."""

    _used: dict[Hashable, V] = field(default_factory=dict)
    _earlier: dict[Hashable, V] = field(default_factory=dict)
    _added: int = 0

    def get(self, key: Hashable) -> V | None:
        value = self._used.get(key)
        if value is None and (value := self._earlier.get(key)) is not None:
            self._used[key] = value
        return value

    def put(self, key: Hashable, value: V) -> None:
        self._added += self.get(key) is None
        self._used[key] = value

    def copy(self) -> "Recent[V]":
        return Recent(self._used.copy(), self._earlier, self._added)

    def age(self) -> None:
        """Once it has grown by half, drops what has not been used since it last did."""
        if self._added > SPARE + len(self._earlier) // 2:
            self._earlier, self._used, self._added = self._used, {}, 0
