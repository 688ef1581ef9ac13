"""CSV, TSV, XLSX and ODS as rows of cells, and rows as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from app.formats.spreadsheets.files.cells import Cell, cell_of, escaped
from app.formats.text import text_of
from app.world.refusal import Invalid

MOST_GIGABYTES = 1
"""Of memory. One stray cell far down a worksheet makes a small file stand for a huge grid."""
MOST_COLUMNS = 500
MOST_ROWS = 21_000
"""More than can be imported, so that a file that is cut here is still refused as too long."""
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How a zip begins, and how an old .xls does."""
DELIMITERS = "\t;,|"
END = "\0"


@dataclass(frozen=True, slots=True)
class Worksheet:
    rows: dict[int, list[Cell]]
    """By their number in the spreadsheet. Empty ones are left out."""
    name: str = ""
    delimiter: str = ""
    unclosed: int = 0
    """The row at which a quote opens and never closes."""


def read_spreadsheet(content: bytes) -> list[Worksheet]:
    """A workbook's worksheets, or a text split at each delimiter in turn, to choose among."""
    return _workbook(content) if content.startswith(WORKBOOKS) else _text(content)


def as_typed(cell: Cell) -> str:
    """The cell as text. A workbook gives 3 as 3.0."""
    return cell if isinstance(cell, str) else f"{cell:.15g}"


def write_csv(rows: Iterable[Sequence[str]], delimiter: str) -> bytes:
    """With a byte-order mark, without which Excel does not read UTF-8."""
    text = io.TextIOWrapper(content := io.BytesIO(), "utf-8-sig", newline="")
    safe = (map(escaped, row) for row in rows)
    # All quoted, or a spreadsheet that expects another delimiter would find formulas inside cells.
    csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(safe)
    text.flush()
    return content.getvalue()


def _text(content: bytes) -> list[Worksheet]:
    if (text := text_of(content)) is None:
        raise Invalid("spreadsheet.unreadable")
    if declared := re.match(r'"?sep=(.)"?\n', text):
        return [_split(text[declared.end() :], declared[1])]
    return [_split(text, each) for each in DELIMITERS if each in text or each == "\t"]


def _split(text: str, delimiter: str) -> Worksheet:
    text = _with_own_quotes(text, delimiter)
    csv.field_size_limit(len(text) + 9)
    lines = io.StringIO(f"{text}\n{END}")
    *rows, last = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    unclosed = 0 if last == [END] else len(rows) + 1
    return Worksheet(_numbered(rows), delimiter=delimiter, unclosed=unclosed)


def _with_own_quotes(text: str, delimiter: str) -> str:
    """Quotes around only the start of a cell, as in `"Sting" the blade`, are part of its text."""
    ends = re.escape(delimiter) + r"\n"
    opening = re.compile(rf'(?<![^{ends}]) *"[^"]*(?:""[^"]*)*"(?!")(?P<rest>[^{ends}]*)')
    pieces, done = [], 0
    for cell in (each for each in opening.finditer(text) if each["rest"].strip()):
        pieces += [text[done : cell.start()], '"']
        if "\n" in cell[0]:  # It never closed: that quote opens a cell further down.
            return "".join(pieces)
        pieces += [cell[0].replace('"', '""'), '"']
        done = cell.end()
    return "".join([*pieces, text[done:]])


def _workbook(content: bytes) -> list[Worksheet]:
    from app.formats.spreadsheets.files.workbooks import read_workbook

    return [Worksheet(_numbered(rows), name) for name, rows in read_workbook(content)]


def _numbered(rows: Iterable[Sequence[object]]) -> dict[int, list[Cell]]:
    cleaned = enumerate(([cell_of(value) for value in row[:MOST_COLUMNS]] for row in rows), 1)
    filled = ((n, row) for n, row in cleaned if any(cell != "" for cell in row))
    return dict(islice(filled, MOST_ROWS))
