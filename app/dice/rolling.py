"""Rolls an expression and keeps every die, so that the total can be shown with its working."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import count

from app.dice.bounds import MAX_DICE, MAX_THROWS, MAX_TOTAL
from app.dice.die import Chance, Face
from app.dice.tree import (
    FUNCTIONS,
    Applied,
    Branch,
    Dice,
    DiceError,
    Group,
    Negative,
    Node,
    Noted,
    Pool,
    Scoring,
    Shape,
    Sum,
    Value,
)  # fmt: skip

WRITTEN = {"*": "×", "/": "÷", ">=": "≥", "<=": "≤"}

DiePlace = tuple[int, int, int]
"""Which pool of the expression, which die of the pool, and which throw of that die, from 0."""


@dataclass(slots=True)
class RolledDie:
    die: str
    face: Face
    counts: bool = True
    """False once it is rerolled or dropped."""
    verbatim: bool = False
    value: int = 0
    place: DiePlace = (0, 0, 0)
    rerolled: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    total: int
    working: str
    """What does not count is in brackets. `!` marks an explosion, and `✓` a success."""
    dice: tuple[RolledDie, ...] = ()


@dataclass(slots=True)
class _Part:
    value: Value
    working: str
    dice: list[RolledDie]
    before: str = ""
    """The faces that it showed before being rerolled."""


def roll(node: Node, chance: Chance) -> Result:
    """Raises `DiceError` in the rare case that explosions run away."""
    return roll_by(node, lambda shape, _: chance.below(len(shape.values)))


def roll_by(node: Node, throw: Callable[[Shape, DiePlace], int]) -> Result:
    """`throw` gives the index, from 0, of the face that each die lands on."""
    roller = _Roller(throw)
    whole = roller.part(node)
    if abs(total := math.floor(whole.value)) > MAX_TOTAL:
        raise DiceError("too-large", limit=MAX_TOTAL)
    return Result(total, whole.working, tuple(roller.landed))


def exact_value(node: Node) -> Value:
    """Of a node without dice, not rounded."""
    return _Roller(lambda *_: 0).part(node).value


class _Roller:
    def __init__(self, throw: Callable[[Shape, DiePlace], int]) -> None:
        self._land = throw
        self.landed: list[RolledDie] = []
        self._pools = count()
        self._next: DiePlace = (0, 0, 0)

    def part(self, node: Node) -> _Part:
        first = len(self.landed)
        value, working = self._evaluated(node)
        return _Part(value, working, self.landed[first:])

    def _evaluated(self, node: Node) -> tuple[Value, str]:
        match node:
            case Pool():
                return self._evaluated(node.in_full)
            case Dice(how_many, scoring=scoring):
                pool, dice = next(self._pools), range(math.floor(self.part(how_many).value))
                parts = [part for die in dice for part in self._chain(node, pool, die)]
                value, working = _scored(parts, scoring)
                return value, f"[{working}]" if parts else "0"
            case Group(items, scoring):
                value, working = _scored(list(map(self.part, items)), scoring)
                return value, f"{{{working}}}"
            case Negative(inner):
                value, working = self._evaluated(inner)
                return -value, f"−{working}"
            case Noted(inner, label):
                value, working = self._evaluated(inner)
                return value, f"{working} {label}" if label else f"({working})"
            case Sum(terms):
                values, workings = zip(*map(self._evaluated, terms), strict=True)
                return sum(values), " + ".join(workings).replace("+ −", "− ")
            case Applied(name, operands):
                values, workings = zip(*map(self._evaluated, operands), strict=True)
                infix = f" {WRITTEN.get(name, name)} ".join(workings)
                called = f"{name}({', '.join(workings)})" if name.isalpha() else infix
                return FUNCTIONS[name](*values), called
            case Branch(test, then, otherwise):
                held, asked = self._evaluated(test)
                value, working = self._evaluated(then if held else otherwise)
                return value, f"({asked} → {working})"
        return node, written(node)

    def _chain(self, dice: Dice, pool: int, die: int) -> list[_Part]:
        """One die, and those that its explosions bring."""
        self._next = pool, die, 0
        chain, explosion = [self._after_rerolls(dice)], dice.explosion
        while explosion and explosion.when(chain[-1].value) and not (explosion.once and chain[1:]):
            chain[-1].working += "!"
            chain.append(self._after_rerolls(dice))
        if explosion and explosion.penalty:
            for extra in chain[1:]:
                extra.value, extra.working = extra.value - 1, f"{extra.working}−1"
        if explosion and explosion.compounds:
            working = "+".join(part.before + part.working for part in chain)
            landed = [each for part in chain for each in part.dice]
            chain = [_Part(sum(part.value for part in chain), working, landed)]
        for part in chain:
            if (clamped := dice.clamped(int(part.value))) != part.value:
                part.value, part.working = clamped, f"{part.working}→{written(clamped)}"
        return chain

    def _after_rerolls(self, dice: Dice) -> _Part:
        before, value = "", self._throw(dice)
        while dice.is_rerolled(value) and not (dice.rerolls_once and before):
            self.landed[-1].counts, self.landed[-1].rerolled = False, True
            before, value = f"{before}({written(value)}) ", self._throw(dice)
        return _Part(value, written(value), self.landed[-1:], before)

    def _throw(self, dice: Dice) -> int:
        if len(self.landed) >= 2 * MAX_THROWS:
            raise DiceError("too-many", limit=MAX_DICE)
        shape, place = dice.shape, self._next
        index, self._next = self._land(shape, place), (place[0], place[1], place[2] + 1)
        face, value = (shape.faces or shape.values)[index], shape.values[index]
        self.landed.append(RolledDie(shape.name, face, True, shape.verbatim, value, place))
        return value


def _scored(parts: list[_Part], scoring: Scoring) -> tuple[Value, str]:
    ranked = sorted(range(len(parts)), key=lambda index: parts[index].value)
    kept = {ranked[rank] for rank in scoring.kept(len(parts))}
    total: Value = 0
    workings = []
    for index, part in enumerate(parts):
        if index in kept:
            total += (worth := scoring.worth(part.value))
            mark = ("", "✓", "✗")[int(worth)] if scoring.success else ""
            workings.append(f"{part.before}{part.working}{mark}")
        else:
            workings.append(f"{part.before}({part.working})")
            for die in part.dice:
                die.counts = False
    return total, ", ".join(workings)


def written(value: Value) -> str:
    return (f"{float(value):g}" if isinstance(value, Fraction) else str(value)).replace("-", "−")
