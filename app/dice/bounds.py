"""What can be said of an expression without rolling it: its range, and whether it will end."""

from itertools import product
from math import inf

from app.dice.tree import (
    COMPARISONS,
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
    Sum,
    Value,
    walk,
)  # fmt: skip

MAX_DICE = 1000
MAX_THROWS = 3000
"""On average, rerolls and explosions included."""
MAX_TOTAL = 10**12

Bound = Value | float
Bounds = tuple[Bound, Bound]


def bounds(node: Node) -> Bounds:
    """No result is outside them. An explosion makes one infinite."""
    match node:
        case Pool(count, sides):
            return count, count * sides
        case Dice():
            return _of_dice(node)
        case Group(items, scoring):
            lows, highs = zip(*map(bounds, items), strict=True)
            kept = scoring.kept(len(items))
            if scoring.success:
                return _scaled(_worth((0, 0), scoring), (len(kept), len(kept)))
            return sum(sorted(lows)[n] for n in kept), sum(sorted(highs)[n] for n in kept)
        case Negative(inner):
            low, high = bounds(inner)
            return -high, -low
        case Noted(inner):
            return bounds(inner)
        case Sum(terms):
            lows, highs = zip(*map(bounds, terms), strict=True)
            return sum(lows), sum(highs)
        case Applied(function, operands):
            return _checked_size(_of_applied(function, list(map(bounds, operands))))
        case Branch(_, then, otherwise):
            lows, highs = zip(bounds(then), bounds(otherwise), strict=True)
            return min(lows), max(highs)
    return node, node


def check_dice(dice: Dice, position: int) -> None:
    low, high = bounds(dice.count)
    if low < 0 or low % 1:
        raise DiceError("count", position)
    if high > MAX_DICE:
        raise DiceError("too-many", limit=MAX_DICE)
    if _throws(dice) == inf:
        raise DiceError("endless", position)


def check_size(node: Node) -> None:
    pools = [each.in_full if isinstance(each, Pool) else each for each in walk(node)]
    counts = [(bounds(each.count)[1], _throws(each)) for each in pools if isinstance(each, Dice)]
    if sum(n for n, _ in counts) > MAX_DICE or sum(n * each for n, each in counts) > MAX_THROWS:
        raise DiceError("too-many", limit=MAX_DICE)
    _checked_size(bounds(node))


def _throws(dice: Dice) -> float:
    """How many one die takes, on average, or a little more."""
    size = len(dice.shape.values)
    standing = [run for run in dice.runs if dice.rerolls_once or not dice.is_rerolled(run[0])]
    kept = sum(length for _, length in standing)
    rerolling = 2 if dice.rerolls_once else size / kept if kept else inf
    if dice.explosion is None or dice.explosion.once:
        return rerolling * (2 if dice.explosion else 1)
    final = sum(length for value, length in standing if not dice.explosion.when(value))
    return rerolling * kept / final * (size / final if dice.rerolls_once else 1) if final else inf


def _of_dice(dice: Dice) -> Bounds:
    (fewest, most), explosion = bounds(dice.count), dice.explosion
    one: Bounds = dice.shape.ends
    if explosion and any(explosion.when(value) for value, _ in dice.runs):
        one, chain = (one[0] - explosion.penalty, one[1]), 2 if explosion.once else inf
        if explosion.compounds:
            one = _scaled(one, (1, chain))
        else:
            most = _times(most, chain)
    least = -inf if dice.least is None else dice.least
    highest = inf if dice.most is None else dice.most
    one = min(max(one[0], least), highest), min(max(one[1], least), highest)
    for selection in dice.scoring.selections:
        if selection.keeps:
            fewest, most = min(fewest, selection.count), min(most, selection.count)
        else:
            fewest, most = max(0, fewest - selection.count), max(0, most - selection.count)
    return _scaled(_worth(one, dice.scoring), (fewest // 1, most))


def _worth(one: Bounds, scoring: Scoring) -> Bounds:
    return (-bool(scoring.failure), 1) if scoring.success else one


def _of_applied(function: str, operands: list[Bounds]) -> Bounds:
    (low, high), (lows, highs) = operands[0], zip(*operands, strict=True)
    match function:
        case "*":
            return _scaled(*operands)
        case "/":
            a, b = (0 if abs(end) == inf else FUNCTIONS["/"](1, end) for end in operands[1])
            return _scaled(operands[0], (b, a))
        case "abs":
            return max(0, low, -high), max(high, -low)
        case "min" | "max":
            return FUNCTIONS[function](lows), FUNCTIONS[function](highs)
        case test if test in (*COMPARISONS, "and", "or", "not"):
            return 0, 1
    low, high = (end if abs(end) == inf else FUNCTIONS[function](end) for end in (low, high))
    return low, high


def _scaled(one: Bounds, by: Bounds) -> Bounds:
    corners = [_times(a, b) for a, b in product(one, by)]
    return min(corners), max(corners)


def _times(a: Bound, b: Bound) -> Bound:
    return a * b if a and b else 0


def _checked_size(found: Bounds) -> Bounds:
    exact = (end for end in found if not isinstance(end, float))
    if any(
        max(abs(end.numerator) // end.denominator, end.denominator) > MAX_TOTAL for end in exact
    ):
        raise DiceError("too-large", limit=MAX_TOTAL)
    return found
