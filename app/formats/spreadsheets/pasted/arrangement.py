"""Where the parts of a pasted table are."""

from dataclasses import dataclass, field

from app.formats.spreadsheets.files.worksheets import Worksheet, as_typed
from app.rules.rolls.spans import Span

MOST_ABOVE = 30
"""Lines, before the first row."""


@dataclass(frozen=True)
class Arrangement:
    worksheet: Worksheet
    """From its headings on, or from its first row if it has none."""
    above: dict[int, str]
    heading_row: int = 0
    roll: int | None = None
    result: int = 0
    """The places of the two columns."""
    joined: list[int] = field(default_factory=list)
    """The lines that were taken for the end of the row before them."""
    may_be_numbered: bool = False
    """Its results begin with quantities that count up, as rolls would."""

    @property
    def roll_heading(self) -> str:
        return self._cell(self.heading_row, self.roll)

    @property
    def body(self) -> list[int]:
        rows = self.worksheet.rows
        return [number for number, row in rows.items() if row != rows.get(self.heading_row)]

    @property
    def spans(self) -> list[Span]:
        read = (Span.read(self._cell(number, self.roll)) for number in self.body)
        return [span for span in read if span]

    def _cell(self, number: int, place: int | None) -> str:
        row = self.worksheet.rows.get(number, [])
        return "" if place is None or place >= len(row) else as_typed(row[place])
