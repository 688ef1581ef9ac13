"""Outcomes with whole-number weights, and arithmetic on them that counts its own cost.

Written here and not left to a library, because only that count can promise an answer at once.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import reduce
from math import comb, lcm
from typing import TypeVar

from app.dice.tree import Value

A = TypeVar("A", bound=Hashable)
B = TypeVar("B", bound=Hashable)
C = TypeVar("C", bound=Hashable)
Weights = dict[A, int]

CALL_COST = 25
FRACTION_COST = 15
BITS_PER_STEP = 300


class TooCostly(Exception):
    """The odds would take too long. The roll itself still works."""


class BoundedArithmetic:
    def __init__(self, steps: int) -> None:
        self._steps = steps
        self.spent = 0

    def spend(self, steps: int, *weights: Weights[A]) -> None:
        """Before the work, not after. Long numbers and fractions cost more."""
        bits = sum(sum(each.values()).bit_length() for each in weights)
        slow = any(_has_fraction(next(iter(each), 0)) for each in weights)
        steps = CALL_COST + steps * (FRACTION_COST if slow else 1) * (1 + bits // BITS_PER_STEP)
        self.foresee(steps)
        self.spent += steps

    def foresee(self, steps: int) -> None:
        if self.spent + steps > self._steps:
            raise TooCostly

    def mapped(self, weights: Weights[A], change: Callable[[A], B], cost: int = 2) -> Weights[B]:
        self.spend(cost * len(weights), weights)
        found: Counter[B] = Counter()
        for outcome, weight in weights.items():
            found[change(outcome)] += weight
        return found

    def joined(
        self, one: Weights[A], other: Weights[B], join: Callable[[A, B], C], cost: int = 1
    ) -> Weights[C]:
        self.spend(cost * len(one) * len(other), one, other)  # type: ignore[misc]
        found: Weights[C] = {}
        for a, first in one.items():
            for b, second in other.items():
                outcome = join(a, b)
                found[outcome] = found.get(outcome, 0) + first * second
        return found

    def mixed(self, parts: Iterable[tuple[Weights[A], int]]) -> Weights[A]:
        """One of the parts, each as likely as its own weight."""
        parts = [(weights, share) for weights, share in parts if share]
        common = lcm(*(sum(weights.values()) for weights, _ in parts))
        found: Counter[A] = Counter()
        for weights, share in parts:
            self.spend(len(weights) * (2 + common.bit_length() // BITS_PER_STEP))
            scale = share * common // sum(weights.values())
            for outcome, weight in weights.items():
                found[outcome] += weight * scale
        return found

    def best(
        self, items: Iterable[Weights[A]], value: Callable[[A], Value], highest: bool
    ) -> Weights[A]:
        """The highest or the lowest of unlike items, without going through their combinations.

        Among equals, the highest is the last and the lowest is the first, as in a stable sort.
        """

        def better(one: Weights[A], other: Weights[A]) -> Weights[A]:
            self.spend(8 * (len(one) + len(other)), one, other)
            both = [(it, side, n) for side, its in enumerate((one, other)) for it, n in its.items()]
            both.sort(key=lambda each: (value(each[0]), each[1]), reverse=not highest)
            found, beaten = Counter[A](), [0, 0]
            for outcome, side, weight in both:
                found[outcome] += weight * beaten[1 - side]
                beaten[side] += weight
            return +found

        return reduce(better, items)

    def ranked(
        self, die: Weights[int], count: int, kept: range, worth: Callable[[int], Value]
    ) -> Weights[Value]:
        """The worth of like dice at some ranks, found face by face from the nearer end."""
        faces = sorted(die)
        if count - kept.start < kept.stop:
            faces, kept = faces[::-1], range(count - kept.stop, count - kept.start)
        done: Counter[Value] = Counter()
        open: Weights[tuple[int, Value]] = {(0, 0): 1}
        rest, bits = sum(die.values()), count * sum(die.values()).bit_length()
        for face in faces:
            self.spend(3 * len(open) * (kept.stop + 1) * (1 + bits // BITS_PER_STEP))
            here, value, later = die[face], worth(face), Counter[tuple[int, Value]]()
            for (placed, total), weight in open.items():
                left, skipped = count - placed, max(placed, kept.start)
                ending = rest**left
                for n in range(kept.stop - placed):
                    ways = comb(left, n) * here**n
                    later[placed + n, total + value * max(0, placed + n - skipped)] += weight * ways
                    ending -= ways * (rest - here) ** (left - n)
                done[total + value * (kept.stop - skipped)] += weight * ending
            open, rest = later, rest - here
        return {total: weight for total, weight in done.items() if weight}


def _has_fraction(outcome: object) -> bool:
    return isinstance(outcome[0] if isinstance(outcome, tuple) and outcome else outcome, Fraction)
