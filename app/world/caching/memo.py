"""Remembers costly work on values that never change, and that cannot be hashed."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar, TypeVarTuple
from weakref import ref

Asked = ParamSpec("Asked")
Given = TypeVarTuple("Given")
T = TypeVar("T")


class _Identity:
    """Equal only to a holder of the very same object, which it keeps alive."""

    __slots__ = ("value",)

    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Identity) and other.value is self.value


def by_identity(most: int) -> Callable[[Callable[[*Given], T]], Callable[[*Given], T]]:
    """Like `lru_cache`, comparing arguments with `is`. An entity outlives many states."""

    def decorate(work_out: Callable[[*Given], T]) -> Callable[[*Given], T]:
        function: Callable[..., T] = work_out
        cached = lru_cache(most)(lambda *held: function(*(each.value for each in held)))

        @wraps(work_out)
        def remembering(*given: *Given) -> T:
            return cached(*map(_Identity, given))

        return remembering

    return decorate


def while_alive(work_out: Callable[Asked, T]) -> Callable[Asked, T]:
    """Keeps an answer until one of its entities is freed, so no scene is too large for it.

    Entities go by position, and are told apart by identity. An option goes by name, and must have
    few values. The answer must not hold one of the entities, which would then never be freed.
    """
    kept: dict[Hashable, tuple[T, object]] = {}

    @wraps(work_out)
    def remembering(*entities: Asked.args, **options: Asked.kwargs) -> T:
        key = (*map(id, entities), *options.items())
        if (found := kept.get(key)) is None:
            weak_references = [ref(each, lambda _: kept.pop(key, None)) for each in entities]
            found = kept[key] = work_out(*entities, **options), weak_references
        return found[0]

    return remembering
