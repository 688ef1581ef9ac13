"""Remembers costly work on values that never change, and that cannot be hashed."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar, TypeVarTuple

Given = TypeVarTuple("Given")
T = TypeVar("T")


class _Same:
    """Equal only to a holder of the very same object, which it keeps alive."""

    __slots__ = ("value",)

    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


def by_identity(most: int) -> Callable[[Callable[[*Given], T]], Callable[[*Given], T]]:
    """Like `lru_cache`, comparing arguments with `is`. An entity outlives many states."""

    def decorate(work_out: Callable[[*Given], T]) -> Callable[[*Given], T]:
        function: Callable[..., T] = work_out
        cached = lru_cache(most)(lambda *held: function(*(each.value for each in held)))

        @wraps(work_out)
        def remembering(*given: *Given) -> T:
            return cached(*map(_Same, given))

        return remembering

    return decorate
