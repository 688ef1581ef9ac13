"""A distribution as a few dozen bars."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from app.dice.distribution import Distribution

MOST_BARS = 40
TAIL = 1000
"""A tail that has less than one chance in this many joins the last bar before it."""


@dataclass(frozen=True, slots=True)
class Bucket:
    first: int | None
    last: int | None
    """The totals that it holds. None is all those beyond."""
    chance: float
    at_least: float
    """Of this bar or a higher one."""

    @property
    def label(self) -> str:
        if self.first is None or self.last is None:
            return f"≤{self.last}" if self.first is None else f"≥{self.first}"
        return str(self.first) if self.first == self.last else f"{self.first}..{self.last}"


def bars(odds: Distribution) -> list[Bucket]:
    totals, size = list(odds.weights), odds.size
    low, high = totals[0], totals[-1]
    if high - low >= MOST_BARS:
        up_to = list(zip(totals, accumulate(odds.weights.values()), strict=True))
        low = next(total for total, weight in up_to if weight * TAIL >= size)
        high = next(total for total, weight in up_to if (size - weight) * TAIL < size)
    width = (high - low) // MOST_BARS + 1
    last, weights = (high - low) // width, Counter[int]()
    for total, weight in odds.weights.items():
        weights[min(max(0, (total - low) // width), last)] += weight
    found, left = [], size
    for index in range(last + 1):
        first, end = low + index * width, low + (index + 1) * width - 1
        more_below = index == 0 < last and totals[0] < first
        more_above = index == last and totals[-1] > end
        ends = None if more_below else first, None if more_above else min(end, totals[-1])
        found.append(Bucket(*ends, weights[index] / size, left / size))
        left -= weights[index]
    return found
