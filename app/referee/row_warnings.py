"""What looks wrong in the rows of a roll table, though it is allowed."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import pairwise
from math import inf

from app.dice.spelling import Vocabulary
from app.referee.commands.chat.chat_dice import MOST_INLINE, rolls_in_result
from app.rules.rolls.spans import Span
from app.world.text import Text


def flaws(spans: list[Span], totals: Iterable[int] = ()) -> list[Text]:
    """The numbers that two rows claim, and those that none does.

    With the `totals` of its dice, in order: only those numbers, and the rows that they miss.
    """
    spans, totals = sorted(spans, key=lambda span: span.low), list(totals)

    def comes_up(span: Span) -> bool:
        return not totals or bisect_left(totals, span.low) < bisect_right(totals, span.high)

    ends = [Span(n, n) for n in (totals[0] - 1, totals[-1] + 1)] if totals else []
    found = [
        Text("grid.overlap", first=str(one), second=str(next))
        for one, next in pairwise(spans)
        if one.overlaps(next)
    ]
    reached = inf
    for place, span in enumerate(sorted(spans + ends, key=lambda span: span.low)):
        if reached + 1 < span.low and comes_up(gap := Span(reached + 1, span.low - 1)):
            found.append(Text("grid.gap", span=str(gap)))
        reached = max(reached, span.high) if place else span.high
    if missed := tuple(str(span) for span in spans if not comes_up(span)):
        found.append(Text("grid.missed", spans=missed))
    return found


def unrolled(results: Iterable[str], names: Vocabulary) -> list[Text]:
    """What looks like `[[dice]]`, and will be shown as it is written."""
    rolls = (each for result in results for each in rolls_in_result(result, names))
    typed = dict.fromkeys(f"[[{typed.expression}]]" for typed, node in rolls if node is None)
    return [Text("grid.unrolled", rolls=tuple(typed)[:MOST_INLINE])] if typed else []
