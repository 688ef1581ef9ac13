"""A die is a question with weighted answers, so a draw from a deck is one too."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, Protocol, TypeVar

from app.cached import cached_property

Face = int | str
F = TypeVar("F", bound=Face)


@dataclass(frozen=True)
class Die(Generic[F]):
    name: str
    weights: tuple[tuple[F, int], ...]

    @staticmethod
    def of(name: str, faces: Iterable[F]) -> "Die[F]":
        """A die from its faces; one that is listed twice is twice as likely."""
        return Die(name, tuple(Counter(faces).items()))

    @cached_property
    def faces(self) -> tuple[F, ...]:
        return tuple(face for face, _ in self.weights)

    @cached_property
    def size(self) -> int:
        return sum(weight for _, weight in self.weights)

    def face_at(self, index: int) -> F:
        """The face that a uniform draw from 0 to `size - 1` stands for."""
        for face, weight in self.weights:
            if index < weight:
                return face
            index -= weight
        raise IndexError(index)


def numbered(sides: int) -> Die[int]:
    return Die.of(f"d{sides}", range(1, sides + 1))


@lru_cache(maxsize=128)
def summed(count: int, sides: int) -> Die[int]:
    """Several numbered dice as one, whose faces are their sums."""
    ways = [1]
    for _ in range(count):
        ways = [sum(ways[max(0, end - sides) : end]) for end in range(1, len(ways) + sides)]
    return Die(f"{count}d{sides}", tuple(enumerate(ways, count)))


class Chance(Protocol):
    """The only source of randomness. It is handed in, so that the rules stay pure."""

    def below(self, size: int) -> int:
        """A uniform draw from 0 to `size - 1`."""

    def salt(self) -> str:
        """Six lower-case letters or digits that make a new id hard to guess."""
