"""The exact odds of a roll of which more than the total is read: its kept dice, or some faces."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial, reduce
from itertools import count
from typing import NamedTuple

from app.dice.distribution import CostLimit, OddsOfTotals
from app.dice.rolling import Result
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
from app.dice.weights import FRACTION_COST, TooCostly, Weights

LIMIT = CostLimit(60_000, 10**7)
JOIN_COST = 2
COUNT_BASE = 10_000
"""The counts of faces are the digits of one number, so that they add up at once."""

Part = tuple[Value, int, int]
"""Of a part of the expression: its value, the sum of its kept dice, and its counts of faces."""
NOTHING: Part = (0, 0, 0)
Standing = tuple[tuple[int, int], ...]
"""Dice that are not thrown again: the pool of each, and what it shows."""


@dataclass(frozen=True, slots=True)
class Watched:
    """What is read of a roll. The odds do not tell apart throws that differ only in the rest."""

    total: bool = True
    natural: bool = False
    faces: tuple[int, ...] = ()


class Tally(NamedTuple):
    total: int
    natural: int
    """The sum of the kept dice."""
    counts: tuple[int, ...]
    """How many dice show each of the watched faces, kept or not."""


@dataclass(frozen=True, slots=True, eq=False)
class Tallies:
    weights: dict[Tally, int] | None
    """None if they would take too long. What is not watched is 0."""
    cost: int


def tally_of(result: Result, watched: Watched) -> Tally:
    shown = Counter(die.value for die in result.dice if not die.rerolled)
    natural = sum(die.value for die in result.dice if die.counts)
    return Tally(result.total, natural, tuple(shown[face] for face in watched.faces))


@lru_cache(maxsize=512)
def tallies(node: Node, watched: Watched, standing: Standing = ()) -> Tallies:
    """An explosion is followed until it has one chance in ten million of going on."""
    odds = _OddsOfTallies(watched, standing)
    try:
        if watched == Watched() and not standing:
            found = odds.mapped(odds.of(node), lambda total: Tally(math.floor(total), 0, ()))
        else:
            found = odds.mapped(odds.parts(node, watched.total), odds.tally, 6)
    except TooCostly:
        return Tallies(None, odds.spent)
    return Tallies({tally: weight for tally, weight in found.items() if weight}, odds.spent)


class _OddsOfTallies(OddsOfTotals):
    def __init__(self, watched: Watched, standing: Standing) -> None:
        super().__init__(LIMIT)
        self._watched, self._standing, self._pools = watched, standing, count()
        self._digits = {face: COUNT_BASE**place for place, face in enumerate(watched.faces)}

    def tally(self, part: Part) -> Tally:
        counts = tuple(part[2] // digit % COUNT_BASE for digit in self._digits.values())
        return Tally(math.floor(part[0]) if self._watched.total else 0, part[1], counts)

    def parts(self, node: Node, valued: bool = True) -> Weights[Part]:
        """Unless it is `valued`, the value of each part may be anything."""
        match node:
            case Pool():
                return self.parts(node.in_full, valued)
            case Dice(how_many):
                pool = partial(self._pool, node, next(self._pools), valued)
                return self._after(self.parts(how_many), lambda n: pool(math.floor(n)))
            case Group(items, scoring):
                return self._scored([self.parts(item) for item in items], scoring)
            case Negative(inner):
                return self._changed(self.parts(inner, valued), lambda value: -value)
            case Noted(inner):
                return self.parts(inner, valued)
            case Sum(terms):
                return self._summed(self.parts(term, valued) for term in terms)
            case Applied(name, (only,)):
                return self._changed(self.parts(only, valued), FUNCTIONS[name], FRACTION_COST)
            case Applied(name, operands):
                cost, join = FRACTION_COST if name == "/" else 3, partial(_joined, FUNCTIONS[name])
                each = [self.parts(operand, valued or name == "/") for operand in operands]
                return reduce(lambda a, b: self.joined(a, b, join, cost), each)
            case Branch(test, then, otherwise):
                if self._standing:
                    raise TooCostly
                held = self._changed(self.parts(test), lambda value: int(bool(value)))
                return self._after(held, lambda n: self.parts(then if n else otherwise, valued))
        return {(node, 0, 0): 1}

    def _after(self, first: Weights[Part], then: Callable[[Value], Weights[Part]]) -> Weights[Part]:
        """What the value of `first` picks. Its own dice are counted too."""
        picked = {value: then(value) for value in {value for value, _, _ in first}}
        return self.mixed(
            (self.joined(picked[value], {(0, natural, counts): 1}, _added, JOIN_COST), weight)
            for (value, natural, counts), weight in first.items()
        )

    def _changed(
        self, parts: Weights[Part], change: Callable[[Value], Value], cost: int = 3
    ) -> Weights[Part]:
        return self.mapped(parts, lambda part: (change(part[0]), part[1], part[2]), cost)

    def _summed(self, terms: Iterable[Weights[Part]], start: Part = NOTHING) -> Weights[Part]:
        return reduce(lambda a, b: self.joined(a, b, _added, JOIN_COST), terms, {start: 1})

    def _scored(self, items: list[Weights[Part]], scoring: Scoring) -> Weights[Part]:
        if not scoring.selections:
            return self._summed(self._changed(item, scoring.worth) for item in items)
        kept = scoring.kept(len(items))
        if kept in (range(1), range(len(items) - 1, len(items))) and not self._watched.faces:
            best = self.best(items, lambda part: part[0], kept.start > 0)
            return self._changed(best, scoring.worth)
        rows: Weights[tuple[Part, ...]] = {(): 1}
        for item in items:
            rows = self.joined(rows, item, lambda row, part: (*row, part), JOIN_COST)

        def scored(row: tuple[Part, ...]) -> Part:
            best = sorted(row, key=lambda part: part[0])[kept.start : kept.stop]
            value = sum(scoring.worth(part[0]) for part in best)
            return value, sum(part[1] for part in best), sum(part[2] for part in row)

        return self.mapped(rows, scored, 5 * len(items))

    def _pool(self, dice: Dice, pool: int, valued: bool, size: int) -> Weights[Part]:
        explosion, selects = dice.explosion, len(dice.scoring.kept(size)) < size
        standing = [value for place, value in self._standing if place == pool]
        spreads = explosion and not explosion.compounds
        is_clamped = dice.least is not None or dice.most is not None
        if (
            (explosion and (explosion.penalty or standing or (spreads and dice.scoring.selections)))
            or (selects and (standing or is_clamped))
            or len(standing) > size
        ):
            raise TooCostly

        def worth(value: Value) -> Value:
            return dice.scoring.worth(dice.clamped(int(value))) if valued else 0

        def take(part: Part, face: int) -> Part:
            return _added(part, self._shown(face, worth(face) if spreads else face))

        die = self.chain(dice, {NOTHING: 1}, take, cost=6)
        if selects:
            return self._selected(die, size, dice.scoring.kept(size), worth)
        start = reduce(_added, (self._shown(face, worth(face)) for face in standing), NOTHING)
        die = die if spreads else self._changed(die, worth)
        return self._summed([die] * (size - len(standing)), start)

    def _shown(self, face: int, value: Value) -> Part:
        return value, face if self._watched.natural else 0, self._digits.get(face, 0)

    def _selected(
        self, die: Weights[Part], size: int, kept: range, worth: Callable[[Value], Value]
    ) -> Weights[Part]:
        """Face by face from the nearer end: how many dice show it, and so take the next ranks."""
        faces = sorted(die.items())
        if size - kept.start < kept.stop:
            faces, kept = faces[::-1], range(size - kept.stop, size - kept.start)
        hands: Weights[tuple[int, Part]] = {(0, NOTHING): 1}
        done, unseen = Counter[Part](), sum(die.values())
        last = size if self._watched.faces else kept.stop  # Past it, no die changes anything.
        for (face, natural, counts), ways in faces:
            self.spend(sum(8 * (size - placed + 1) for placed, _ in hands), hands)
            value, later, unseen = worth(face), Counter[tuple[int, Part]](), unseen - ways
            for (placed, so_far), weight in hands.items():
                for n in range((left := size - placed) + 1):
                    counted = max(0, min(placed + n, kept.stop) - max(placed, kept.start))
                    part = _added(so_far, (value * counted, natural * counted, counts * n))
                    chance = weight * math.comb(left, n) * ways**n
                    if placed + n >= last:
                        done[part] += chance * unseen ** (left - n)
                    else:
                        later[placed + n, part] += chance
            hands = later
        return done


def _added(a: Part, b: Part) -> Part:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def _joined(function: Callable[[Value, Value], Value], a: Part, b: Part) -> Part:
    return function(a[0], b[0]), a[1] + b[1], a[2] + b[2]
