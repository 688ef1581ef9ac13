"""The campaign tables as grids."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import inf

from app.cached import cached_property
from app.dice.spelling import Vocabulary
from app.referee.commands.chat.chat_dice import MOST_INLINE, rolls_in_result
from app.referee.view.seat_view import View
from app.rules.game import Game
from app.rules.roll_tables import RESULT, dice_of, tables_of
from app.rules.rolls.row_odds import chances, weights_of
from app.rules.rolls.spans import Span
from app.rules.tables import ChoiceColumn, Column, NumberColumn, Row, SpanColumn, TableKind
from app.world.campaign import Campaign
from app.world.roll_table import RollTable
from app.world.text import Text

PAGE = 30


@dataclass(frozen=True)
class Grid:
    kind: TableKind
    _campaign: Campaign
    _game: Game

    @property
    def rows(self) -> list[Row]:
        return list(self.kind.rows(self._campaign).values())

    @property
    def own(self) -> RollTable | None:
        return self._campaign.roll_tables.get(self.kind.id)

    @property
    def is_edited(self) -> bool:
        return not self.own and bool(self.kind.edits(self._campaign))

    @property
    def is_ours(self) -> bool:
        return self.kind.is_ours(self._campaign)

    @property
    def chances(self) -> list[Fraction]:
        """Of each row. None for a table that is only looked up."""
        return chances(self.kind.spans(self._campaign), self._weights) if self._weights else []

    @property
    def warnings(self) -> list[Text]:
        results = [str(row.cells[RESULT.id]) for row in self.rows] if self.own else []
        spans = self.kind.spans(self._campaign)
        return [*flaws(spans, self._weights), *unrolled(results, self._names)]

    @cached_property
    def _weights(self) -> dict[int, int]:
        dice, spans = dice_of(self._campaign, self.kind), self.kind.spans(self._campaign)
        return weights_of(dice, spans, self._names) if self.kind.rolled and spans else {}

    @property
    def _names(self) -> Vocabulary:
        return self._game.dice.vocabulary(self._campaign)


def of(view: View) -> dict[str, Grid]:
    kinds = tables_of(view.game, view.campaign)
    return {id: Grid(kind, view.campaign, view.game) for id, kind in kinds.items()}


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


def widget(column: Column) -> str:
    widgets = {NumberColumn: "number", ChoiceColumn: "choice", SpanColumn: "span"}
    return next((name for kind, name in widgets.items() if isinstance(column, kind)), "words")
