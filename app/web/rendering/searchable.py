"""A long list that is searched at each keystroke, and drawn again after each command."""

from collections.abc import Callable
from typing import Generic, TypeVar

from app.world.user_input.search import fold

T = TypeVar("T")


class Searchable(Generic[T]):
    def __init__(self, items: list[T], words_of: Callable[[T], str]) -> None:
        self._items, self._words_of = items, words_of
        self._folded: list[str] = []
        self._last = "", items

    def found(self, query: str) -> list[T]:
        """Those that have every word of the query. The list must not be edited."""
        if not query:
            return self._items
        asked, found = self._last
        if query != asked:
            self._folded = self._folded or [fold(self._words_of(each)) for each in self._items]
            left = list(zip(self._folded, self._items, strict=True))
            for word in fold(query).split():
                left = [pair for pair in left if word in pair[0]]
            found = [item for _, item in left]
            self._last = query, found
        return found
