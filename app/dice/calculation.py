"""Formulas without dice. One can be worked out in part, and finished quickly for many values."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from functools import partial
from operator import itemgetter

from app.dice.tree import COMPARISONS, DiceError, Value
from app.dice.weights import FRACTION_COST

Values = Mapping[str, int]
Finish = Callable[[Values], Value]
"""What is left of a calculation, which still needs the values that were unknown."""


@dataclass(frozen=True, slots=True)
class Reference:
    """An `@name`. `count(@roll, 6)` is the name `roll.count.6`."""

    name: str
    written: str


@dataclass(frozen=True, slots=True)
class Operation:
    name: str
    function: Callable[..., Value]
    operands: tuple["Calculation", ...]
    position: int = 1


@dataclass(frozen=True, slots=True)
class Alternative:
    """Only the side that the test picks is worked out. `and` and `or` are such choices too."""

    name: str
    test: "Calculation"
    then: "Calculation"
    otherwise: "Calculation"


Calculation = Value | Reference | Operation | Alternative


def value_of(calculation: Calculation, values: Values) -> Value:
    """Raises `DiceError` for a division by zero."""
    found = _reduced(calculation, values, ())
    return found(values) if callable(found) else found


def given(calculation: Calculation, values: Values, unknown: Container[str]) -> Finish:
    """Works out at once all that does not depend on the `unknown` names."""
    return _as_function(_reduced(calculation, values, unknown))


def cost_of(calculation: Calculation, unknown: Container[str]) -> int:
    """Of finishing it once, in the steps that `BoundedArithmetic` counts."""
    return _cost(calculation, unknown)[0]


def _cost(part: Calculation, unknown: Container[str]) -> tuple[int, bool]:
    """With whether it may give a fraction, which is much slower."""
    if isinstance(part, Reference):
        return part.name in unknown, False
    if not isinstance(part, Operation | Alternative):
        return 0, not isinstance(part, int)
    inner = part.operands if isinstance(part, Operation) else (part.test, part.then, part.otherwise)
    costs, fractions = zip(*(_cost(each, unknown) for each in inner), strict=True)
    is_slow = part.name == "/" or any(fractions)
    cost = sum(costs) and sum(costs) + (FRACTION_COST if is_slow else 1) * max(1, len(inner) - 1)
    return cost, is_slow and part.name not in ("floor", "ceil", "round", *COMPARISONS)


def _reduced(part: Calculation, values: Values, unknown: Container[str]) -> Value | Finish:
    if isinstance(part, Reference):
        return itemgetter(part.name) if part.name in unknown else values[part.name]
    if isinstance(part, Operation):
        return _applied(part, [_reduced(each, values, unknown) for each in part.operands])
    if not isinstance(part, Alternative):
        return part
    test = _reduced(part.test, values, unknown)
    if not callable(test):
        return _reduced(part.then if test else part.otherwise, values, unknown)
    then, otherwise = given(part.then, values, unknown), given(part.otherwise, values, unknown)
    return lambda rest: then(rest) if test(rest) else otherwise(rest)


def _applied(operation: Operation, operands: list[Value | Finish]) -> Value | Finish:
    function = partial(_divided, operation) if operation.name == "/" else operation.function
    if not any(map(callable, operands)):
        # A division by zero waits, since it may be on a side that is not taken.
        is_by_zero = operation.name == "/" and not operands[1]
        return (lambda _: function(*operands)) if is_by_zero else function(*operands)
    left, right = operands[0], operands[-1]
    if len(operands) == 2 and callable(left) and not callable(right):  # Most bands are such.
        if holds := COMPARISONS.get(operation.name):
            return lambda rest: 1 if holds(left(rest), right) else 0
        return lambda rest: function(left(rest), right)
    functions = list(map(_as_function, operands))
    return lambda rest: function(*[each(rest) for each in functions])


def _divided(operation: Operation, dividend: Value, divisor: Value) -> Value:
    if not divisor:
        raise DiceError("by-zero", operation.position)
    return operation.function(dividend, divisor)


def _as_function(part: Value | Finish) -> Finish:
    return part if callable(part) else lambda _: part
