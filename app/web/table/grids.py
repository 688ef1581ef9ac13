"""The campaign tables as grids."""

from dataclasses import dataclass
from itertools import pairwise

from app.referee.view import View
from app.rules.roll_tables import tables_of
from app.rules.spans import Span
from app.rules.tables import ChoiceColumn, Column, NumberColumn, Row, SpanColumn, TableKind
from app.world.campaign import Campaign
from app.world.roll_table import RollTable
from app.world.text import Text


@dataclass(frozen=True)
class Grid:
    kind: TableKind
    _campaign: Campaign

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
    def warnings(self) -> list[Text]:
        first = self.kind.columns[0]
        spans = (row.span(first.id) for row in self.rows) if isinstance(first, SpanColumn) else ()
        return flaws(list(spans))


def of(view: View) -> dict[str, Grid]:
    kinds = tables_of(view.game, view.campaign)
    return {id: Grid(kind, view.campaign) for id, kind in kinds.items()}


def flaws(spans: list[Span]) -> list[Text]:
    """The numbers that two rows claim, and those that none does."""
    found = []
    for one, next in pairwise(sorted(spans, key=lambda span: span.low)):
        if one.overlaps(next):
            found.append(Text("grid.overlap", first=str(one), second=str(next)))
        elif one.high + 1 < next.low:
            found.append(Text("grid.gap", span=str(Span(one.high + 1, next.low - 1))))
    return found


def widget(column: Column) -> str:
    widgets = {NumberColumn: "number", ChoiceColumn: "choice", SpanColumn: "span"}
    return next((name for kind, name in widgets.items() if isinstance(column, kind)), "words")
