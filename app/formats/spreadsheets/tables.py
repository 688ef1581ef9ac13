"""A campaign table as a spreadsheet. An import replaces all its rows."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from app.formats.spreadsheets.columns import CellType, Column
from app.formats.spreadsheets.files.cells import is_date
from app.formats.spreadsheets.files.worksheets import Worksheet, as_typed
from app.formats.spreadsheets.listing import ImportedRow, Listing, Values, with_values
from app.formats.spreadsheets.pasted.grid import dice_in_headings
from app.i18n.language import Language
from app.referee.commands.tables import ReplaceRows, read_row
from app.referee.row_warnings import flaws
from app.referee.view.seat_view import View
from app.rules import tables
from app.rules.command import Command
from app.rules.rolls.spans import Span
from app.rules.tables import MAX_ROWS, ChoiceColumn, NumberColumn, SpanColumn, TableKind
from app.world.entity import Json
from app.world.refusal import Invalid
from app.world.text import Text


class Rows(Listing):
    most_rows = MAX_ROWS

    def __init__(self, view: View, say: Language, kind: TableKind) -> None:
        super().__init__(view, say)
        self.kind = kind
        self._spans: list[Span] = []

    @property
    def title(self) -> str:
        return self.say(self.kind.title)

    def columns(self) -> Iterator[Column]:
        return map(_column, self.kind.columns)

    def locate(
        self, worksheets: list[Worksheet]
    ) -> tuple[Worksheet, int, dict[int, Column]] | None:
        """A game throws one die on its tables, so rows made for others would be misread."""
        first, defaults = self.kind.columns[0], self.kind.defaults
        if isinstance(first, SpanColumn) and defaults and defaults[0].span(first.id).low == 1:
            for dice in (each for worksheet in worksheets for each in dice_in_headings(worksheet)):
                if not re.fullmatch(r"1?d(\d+|%)", dice, re.IGNORECASE):
                    raise Invalid("pasted.one-die", dice=dice, table=self.title)
        return None

    def in_order(self, worksheets: list[Worksheet]) -> tuple[Worksheet, Sequence[Column]] | None:
        columns, first = self.headings.columns, self.kind.columns[0]
        for worksheet in worksheets:
            [top, *_] = rows = list(worksheet.rows.values())
            starts = (is_date(row[0]) or Span.read(as_typed(row[0])) for row in rows)
            if len(top) == len(columns) and isinstance(first, SpanColumn) and all(starts):
                return worksheet, columns
        return None

    def transposed(self, worksheet: Worksheet) -> Worksheet | None:
        """A table with two entries may have its spans across, and its headings down the side."""
        first, *others = self.kind.columns
        names = [self.say(column.label) for column in others]
        if not isinstance(first, SpanColumn) or not 1 < len(names) < len(worksheet.rows):
            return None
        (top, spans), *lines = list(worksheet.rows.items())[-len(names) - 1 :]
        side = next(place for place, cell in enumerate(lines[0][1]) if cell != "")
        down = [as_typed(cell) for _, line in lines for cell in line[side : side + 1]]
        if down != names or list(map(as_typed, spans[side + 1 :])) == names:
            return None
        rows = {top: [*[""] * side, first.id, *spans[side + 1 :]], **dict(lines)}
        grid = (rows.get(number, []) for number in range(1, max(rows) + 1))
        columns = enumerate(map(list, zip_longest(*grid, fillvalue="")), 1)
        return Worksheet(
            {n: cells for n, cells in columns if any(c != "" for c in cells)}, worksheet.name
        )

    def bodies(self) -> list[Json]:
        return [self._body(row) for row in self.kind.rows(self.view.campaign).values()]

    def examples(self) -> list[Json]:
        """A game's table starts from its defaults, whose shape is the best guide."""
        return [self._body(row) for row in self.kind.defaults]

    def parse_row(self, values: Values) -> ImportedRow:
        given, first = with_values({}, values), self.kind.columns[0]
        row = read_row(self.kind, given, "row")
        if isinstance(first, SpanColumn) and (span := Span.read(str(row[first.id]))):
            for other in filter(span.overlaps, self._spans):
                raise Invalid("spreadsheet.overlap", field=first.id, span=str(other))
            self._spans.append(span)
        return ImportedRow({**row})

    def summary(self, imported: list[ImportedRow]) -> Text:
        return Text("spreadsheet.table.replaced", table=self.title, n=len(imported))

    def warnings(self, imported: list[ImportedRow]) -> list[Text]:
        return flaws(self._spans)

    def command(self, imported: list[ImportedRow]) -> Command:
        return ReplaceRows(table=self.kind.id, rows=tuple(row.body for row in imported))

    def _body(self, row: tables.Row) -> Json:
        cells = row.cells.items()
        return {id: self.say(cell) if isinstance(cell, Text) else cell for id, cell in cells}


def _column(column: tables.Column) -> Column:
    """A number or a choice that is left out takes its default, which the preview shows."""
    cell_type = CellType.NUMBER if isinstance(column, NumberColumn) else CellType.WORDS
    choices = column.choices if isinstance(column, ChoiceColumn) else ()
    required = isinstance(column, SpanColumn) or getattr(column, "required", False)
    return Column((column.id,), column.label, cell_type, choices, required=required)
