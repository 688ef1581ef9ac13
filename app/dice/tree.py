"""A dice expression, once it has been read."""

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from app.cached import cached_property
from app.dice.die import Face

Value = int | Fraction

COMPARISONS: dict[str, Callable[[Value, Value], bool]] = {
    "=": operator.eq,
    "≠": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}
FUNCTIONS: dict[str, Callable[..., Value]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value: math.floor(value + Fraction(1, 2)),
    "abs": abs,
    "min": min,
    "max": max,
    "*": operator.mul,
    "/": lambda a, b: Fraction(a) / b,
    "and": lambda a, b: int(bool(a and b)),
    "or": lambda a, b: int(bool(a or b)),
    "not": lambda value: int(not value),
    **{sign: lambda a, b, holds=holds: int(holds(a, b)) for sign, holds in COMPARISONS.items()},
}


class DiceError(ValueError):
    """An expression that cannot be rolled. `position` counts characters from 1."""

    def __init__(
        self, cause: str, position: int = 1, limit: int = 0, known: tuple[str, ...] = ()
    ) -> None:
        super().__init__(cause, position)
        self.cause, self.position, self.limit = cause, position, limit
        self.known = known
        """The names that would have done."""


@dataclass(frozen=True, slots=True)
class Shape:
    """A kind of die: what each of its faces is worth, and shows if that is something else."""

    name: str
    values: Sequence[int]
    faces: tuple[Face, ...] = ()
    verbatim: bool = False
    """Its name and its faces are somebody's own words, and not keys to translate."""

    @staticmethod
    def numbered(sides: int) -> "Shape":
        return Shape(f"d{sides}", range(1, sides + 1))

    @property
    def ends(self) -> tuple[int, int]:
        values = self.values
        return (values[0], values[-1]) if isinstance(values, range) else (min(values), max(values))


@dataclass(frozen=True, slots=True)
class Comparison:
    sign: str
    value: int

    def __call__(self, value: Value) -> bool:
        return COMPARISONS[self.sign](value, self.value)


@dataclass(frozen=True, slots=True)
class Explosion:
    when: Comparison
    once: bool = False
    compounds: bool = False
    """The extra dice add to the one that exploded, instead of joining the pool."""
    penalty: int = 0
    """Taken off each extra die, when it penetrates."""


@dataclass(frozen=True, slots=True)
class Selection:
    """Keeps, or drops, the highest or the lowest few."""

    keeps: bool
    highest: bool
    count: int

    def of(self, ranks: range) -> range:
        """Those that are left, of ranks that run from the lowest up."""
        cut = max(0, len(ranks) - self.count) if self.highest else self.count
        return ranks[cut:] if self.keeps == self.highest else ranks[:cut]


@dataclass(frozen=True, slots=True)
class Scoring:
    """How the dice of a pool, or the items of a group, make one number."""

    selections: tuple[Selection, ...] = ()
    success: Comparison | None = None
    failure: Comparison | None = None

    def kept(self, size: int) -> range:
        ranks = range(size)
        for selection in self.selections:
            ranks = selection.of(ranks)
        return ranks

    def worth(self, value: Value) -> Value:
        if self.success is None:
            return value
        return self.success(value) - bool(self.failure and self.failure(value))


@dataclass(frozen=True, slots=True)
class Pool:
    """Ordinary dice, added up."""

    count: int
    sides: int

    @property
    def in_full(self) -> "Dice":
        return Dice(self.count, Shape.numbered(self.sides))


@dataclass(frozen=True)
class Dice:
    """Each is rerolled, explodes and is clamped, in that order. Then they are scored."""

    count: "Node"
    shape: Shape
    rerolls: tuple[Comparison, ...] = ()
    rerolls_once: bool = False
    explosion: Explosion | None = None
    least: int | None = None
    most: int | None = None
    scoring: Scoring = Scoring()

    def is_rerolled(self, value: int) -> bool:
        return any(condition(value) for condition in self.rerolls)

    def clamped(self, value: int) -> int:
        raised = value if self.least is None else max(value, self.least)
        return raised if self.most is None else min(raised, self.most)

    @cached_property
    def runs(self) -> list[tuple[int, int]]:
        """Its faces, as stretches that no condition tells apart: one value, and how many."""
        values = self.shape.values
        if not isinstance(values, range):
            return [(value, 1) for value in values]
        conditions = (*self.rerolls, *([self.explosion.when] if self.explosion else ()))
        edges = {condition.value + step for condition in conditions for step in (0, 1)}
        starts = sorted({values.start, *(edge for edge in edges if edge in values)})
        return [(a, b - a) for a, b in zip(starts, (*starts[1:], values.stop), strict=True)]


@dataclass(frozen=True, slots=True)
class Group:
    items: tuple["Node", ...]
    scoring: Scoring = Scoring()


@dataclass(frozen=True, slots=True)
class Negative:
    of: "Node"


@dataclass(frozen=True, slots=True)
class Sum:
    terms: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Applied:
    """One of the `FUNCTIONS`, operators included."""

    function: str
    operands: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Noted:
    """Only written differently: with a label, or without one, in brackets."""

    of: "Node"
    label: str = ""


@dataclass(frozen=True, slots=True)
class Branch:
    """Rolls the test, and then only the side that it picks."""

    test: "Node"
    then: "Node"
    otherwise: "Node"


Node = Value | Pool | Dice | Group | Negative | Sum | Applied | Noted | Branch


def walk(node: Node) -> Iterator[Node]:
    """The node and all that is in it, from left to right."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        match node:
            case Negative(inner) | Noted(inner) | Dice(inner):
                pending.append(inner)
            case Sum(parts) | Group(parts) | Applied(_, parts):
                pending += reversed(parts)
            case Branch(test, then, otherwise):
                pending += (otherwise, then, test)


def has_dice(node: Node) -> bool:
    return any(isinstance(each, Pool | Dice) for each in walk(node))
