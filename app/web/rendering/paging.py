"""A long list, one page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Paged(Generic[T]):
    shown: Sequence[T]
    number: int
    last: int
    total: int
    size: int


def paged(items: Sequence[T], number: int, size: int = 20) -> Paged[T]:
    """Pages count from 1. One that is past the end, as after a deletion, is the last."""
    last = max(1, -(-len(items) // size))
    number = min(max(1, number), last)
    return Paged(items[(number - 1) * size : number * size], number, last, len(items), size)
