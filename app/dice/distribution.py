"""The exact odds of every total of an expression."""

import math
import operator
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from itertools import accumulate
from typing import TypeVar

from app.dice.bounds import bounds
from app.dice.tree import (
    FUNCTIONS,
    Applied,
    Branch,
    Dice,
    Group,
    Negative,
    Node,
    Noted,
    Pool,
    Scoring,
    Sum,
    Value,
)  # fmt: skip
from app.dice.weights import FRACTION_COST, BoundedArithmetic, TooCostly, Weights

S = TypeVar("S")
Hand = tuple[tuple[Value, ...], Value]
"""Those that a selection has picked so far, and the worth of all the others."""


@dataclass(frozen=True, slots=True)
class CostLimit:
    steps: int
    negligible: int
    """An explosion is followed until it has one chance in this many of going on."""


QUICK = CostLimit(100_000, 10**5)
"""For the odds that are shown while someone types."""
THOROUGH = CostLimit(3_000_000, 10**10)


@dataclass(frozen=True, slots=True)
class Distribution:
    weights: dict[int, int]
    """By total, from the lowest."""
    least: int | None
    most: int | None
    """None where there is no bound."""
    is_exact: bool
    """False when explosions were cut off."""

    @property
    def size(self) -> int:
        return sum(self.weights.values())

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * weight for total, weight in self.weights.items()), self.size)


def distribution(node: Node, limit: CostLimit = QUICK) -> Distribution:
    """Raises `TooCostly` rather than take more steps."""
    odds = OddsOfTotals(limit)
    weights = dict(sorted(odds.mapped(odds.of(node), math.floor).items()))
    low, high = bounds(node)
    least = min(weights) if odds.is_exact or low > -math.inf else None
    most = max(weights) if odds.is_exact or high < math.inf else None
    return Distribution(weights, least, most, odds.is_exact)


class OddsOfTotals(BoundedArithmetic):
    def __init__(self, limit: CostLimit) -> None:
        super().__init__(limit.steps)
        self._negligible, self.is_exact = limit.negligible, True

    def of(self, node: Node) -> Weights[Value]:
        match node:
            case Pool():
                return self.of(node.in_full)
            case Dice(count):
                counts = self.mapped(self.of(count), math.floor).items()
                return self.mixed((self._dice(node, n), weight) for n, weight in counts)
            case Group(items, scoring):
                return self._group([self.of(item) for item in items], scoring)
            case Negative(inner):
                return self.mapped(self.of(inner), lambda value: -value)
            case Noted(inner):
                return self.of(inner)
            case Sum(terms):
                return self._added(list(map(self.of, terms)))
            case Applied(name, (only,)):
                return self.mapped(self.of(only), FUNCTIONS[name], FRACTION_COST)
            case Applied(name, operands):
                cost = FRACTION_COST if name == "/" else 2
                parts = list(map(self.of, operands))
                return reduce(lambda a, b: self.joined(a, b, FUNCTIONS[name], cost), parts)
            case Branch(test, then, otherwise):
                sides = self.mapped(self.of(test), bool).items()
                return self.mixed((self.of(then if held else otherwise), n) for held, n in sides)
        return {node: 1}

    def _added(self, parts: list[Weights[Value]]) -> Weights[Value]:
        nothing: Weights[Value] = {0: 1}
        # A sum has at least this many outcomes, so a hopeless one is known before it is begun.
        widths = accumulate((len(part) - 1 for part in parts), initial=1)
        self.foresee(sum(width * len(part) for width, part in zip(widths, parts, strict=False)))
        return reduce(lambda a, b: self.joined(a, b, operator.add), parts, nothing)

    def _group(self, items: list[Weights[Value]], scoring: Scoring) -> Weights[Value]:
        if not scoring.selections:
            return self._added([self.mapped(item, scoring.worth) for item in items])
        kept = scoring.kept(len(items))
        if kept in (range(1), range(len(items) - 1, len(items))):
            return self.mapped(self.best(items, lambda n: n, kept.start > 0), scoring.worth)
        rows: Weights[tuple[Value, ...]] = {(): 1}
        for item in items:
            rows = self.joined(rows, item, lambda row, value: (*sorted((*row, value)),), 5)
        return self.mapped(rows, lambda row: sum(scoring.worth(row[n]) for n in kept), 8)

    def _dice(self, dice: Dice, count: int) -> Weights[Value]:
        scoring, explosion, worth = dice.scoring, dice.explosion, dice.scoring.worth
        if explosion and not explosion.compounds:
            if scoring.selections:
                return self._selected_among_explosions(dice, count)
            nothing: Weights[Value] = {0: 1}
            one = self.chain(dice, nothing, lambda total, n: total + worth(dice.clamped(n)))
            return self._added([one] * count)
        die = self.mapped(self.chain(dice, {0: 1}, operator.add), dice.clamped)
        if not (kept := scoring.kept(count)):
            return {0: 1}
        if len(kept) < count:
            return self.ranked(die, count, kept, worth)
        return self._added([self.mapped(die, worth)] * count)

    def _selected_among_explosions(self, dice: Dice, count: int) -> Weights[Value]:
        (selection, *others), worth = dice.scoring.selections, dice.scoring.worth
        if others:
            raise TooCostly
        best = dice.clamped(dice.shape.ends[1])

        def take(hand: Hand, value: int) -> Hand:
            picked = sorted((*hand[0], dice.clamped(value)), reverse=selection.highest)
            others_worth = 0 if selection.keeps else sum(map(worth, picked[selection.count :]))
            return tuple(picked[: selection.count]), hand[1] + others_worth

        def is_settled(hand: Hand) -> bool:
            return selection.keeps and selection.highest and hand[0] == (best,) * selection.count

        hands: Weights[Hand] = {((), 0): 1}
        for _ in range(count):
            hands = self.chain(dice, hands, take, is_settled, 8 + selection.count // 4)
        return self.mapped(hands, lambda h: sum(map(worth, h[0])) if selection.keeps else h[1], 8)

    def chain(
        self,
        dice: Dice,
        start: Weights[S],
        take: Callable[[S, int], S],
        is_settled: Callable[[S], bool] = lambda _: False,
        cost: int = 3,
    ) -> Weights[S]:
        """Where one die, and those that its explosions bring, lead from `start`."""
        die, explosion = self._after_rerolls(dice), dice.explosion
        exploding = {
            face: weight for face, weight in die.items() if explosion and explosion.when(face)
        }
        final = {face: weight for face, weight in die.items() if face not in exploding}
        size, whole, penalty = sum(die.values()), sum(start.values()), 0
        ended, going = Counter[S](), start

        def thrown(faces: Weights[int]) -> Weights[S]:
            return self.joined(going, faces, lambda state, n: take(state, n - penalty), cost)

        while going:
            self.spend(2 * len(ended), ended)
            ended = Counter({state: weight * size for state, weight in ended.items()})
            ended.update(thrown(final))
            going, whole = thrown(exploding), whole * size
            ended.update({state: going.pop(state) for state in list(going) if is_settled(state)})
            if going and sum(going.values()) * self._negligible < whole:
                self.is_exact = False
                return ended + Counter(going)
            if explosion:
                penalty = explosion.penalty
                final, exploding = (die, {}) if explosion.once else (final, exploding)
        return ended

    def _after_rerolls(self, dice: Dice) -> Weights[int]:
        """One die, after its rerolls."""
        self.spend(len(dice.shape.values) * (2 + 2 * len(dice.rerolls)))
        faces = Counter(dice.shape.values)
        kept = {face: weight for face, weight in faces.items() if not dice.is_rerolled(face)}
        if not dice.rerolls_once:
            return kept
        return self.mixed([(kept, sum(kept.values())), (faces, faces.total() - sum(kept.values()))])
