"""The dice of a roll table, and the chance that they give each of its rows."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import inf

from app.dice.distribution import distribution
from app.dice.notation import parse
from app.dice.spelling import Vocabulary
from app.dice.tree import DiceError
from app.dice.weights import TooCostly
from app.rules.rolls.spans import Span

_DIGITS = re.compile(r"1?d([3468]{2,3})", re.IGNORECASE)
USUAL_SIDES = (4, 6, 8, 10, 12, 20)


def one_die(spans: Sequence[Span]) -> str:
    """With as many faces as the rows name."""
    return f"d{max((1, *(span.last for span in spans)))}"


def thrown_for(expr: str, spans: Sequence[Span]) -> str:
    """On a table, d66 is two d6 as tens and units, unless its rows begin lower than they can."""
    if not (digits := _DIGITS.fullmatch(expr)):
        return expr or one_die(spans)
    dice = digits[1]
    if any(-inf < span.low < int("1" * len(dice)) for span in spans):
        return expr
    terms = (f"d{sides}*{10**rank}" for rank, sides in enumerate(reversed(dice)))
    return "+".join(reversed(list(terms))).removesuffix("*1")


def likely_dice(spans: Sequence[Span]) -> str:
    """For rows that do not begin at 1, and whose dice nobody has named."""
    least, most = int(min(span.low for span in spans)), max(span.last for span in spans)
    if least > 10 and _DIGITS.fullmatch(f"d{most}") and str(least) == "1" * len(str(most)):
        return f"d{most}"
    if 2 <= least <= 4 and most / least in USUAL_SIDES:
        return f"{least}d{most // least}"
    return f"d{most - least + 1}{least - 1:+}"


def weights_of(expr: str, spans: Sequence[Span], names: Vocabulary) -> dict[int, int]:
    """By total, from the lowest. Empty if they cannot be worked out."""
    try:
        return distribution(parse(thrown_for(expr, spans), names)).weights
    except (DiceError, TooCostly):
        return {}


def chances(spans: Sequence[Span], weights: dict[int, int]) -> list[Fraction]:
    """Of spans in their order. A total goes to the first that holds it, or else to the nearest."""
    ways, nearest = [0] * len(spans), 0
    for total, weight in weights.items():
        for place in range(nearest + 1, len(spans)):
            if spans[place].distance(total) < spans[nearest].distance(total):
                nearest = place
            if spans[place].low > total or not spans[nearest].distance(total):
                break
        ways[nearest] += weight
    return [Fraction(each, sum(weights.values())) for each in ways]
