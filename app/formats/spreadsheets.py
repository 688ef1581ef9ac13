"""CSV, TSV, XLSX and ODS as rows of cells, and rows as CSV."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from app.world import limits
from app.world.refusal import Invalid

MOST_UNZIPPED_BYTES = 200 * 2**20
MOST_GIGABYTES = 1
"""Of memory. One stray cell far down a sheet makes a small file stand for a huge grid."""
MOST_COLUMNS = 500
MOST_ROWS = 21_000
"""More than can be imported, so that a file that is cut here is still refused as too long."""
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How a zip begins, and how an old .xls does."""
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252"]
DELIMITERS = "\t;,|"
FORMULA = re.compile(r"'*\s*[=+\-@]")
"""What a spreadsheet would run, or what would read as that, escaped."""
INVISIBLE = dict.fromkeys(map(ord, "\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NO-BREAK SPACE}"))
END = "\0"

Cell = str | float
"""Only a workbook knows that a cell is a number."""


@dataclass(frozen=True, slots=True)
class Sheet:
    rows: dict[int, list[Cell]]
    """By their number in the spreadsheet. Empty ones are left out."""
    name: str = ""
    delimiter: str = ""
    unclosed: int = 0
    """The row at which a quote opens and never closes."""


def read_spreadsheet(content: bytes) -> list[Sheet]:
    """A workbook's sheets, or a text split at each delimiter in turn: the headings tell which."""
    return _workbook(content) if content.startswith(WORKBOOKS) else _text(content)


def as_typed(cell: Cell) -> str:
    """A workbook's 3 is 3.0."""
    return cell if isinstance(cell, str) else f"{cell:.15g}"


def write_csv(rows: Iterable[Sequence[str]], delimiter: str) -> bytes:
    """With a byte-order mark, without which Excel does not read UTF-8."""
    text = io.StringIO()
    escaped = ([f"'{cell}" if FORMULA.match(cell) else cell for cell in row] for row in rows)
    # All quoted, or a spreadsheet that expects another delimiter would find formulas inside cells.
    csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(escaped)
    return text.getvalue().encode("utf-8-sig")


def _text(content: bytes) -> list[Sheet]:
    from charset_normalizer import from_bytes  # Only a worker pays for it.

    guesses = from_bytes(content, cp_isolation=ENCODINGS, threshold=10)
    # What reads as UTF-8 is UTF-8, however odd: among digits, "≤" passes for "â‰¤".
    is_plain = END.encode() not in content
    decoded = next((g for g in guesses if is_plain and g.encoding == "utf_8"), guesses.best())
    if decoded is None or END in (text := re.sub(r"\r+\n?", "\n", str(decoded))):
        raise Invalid("spreadsheet.unreadable")
    if declared := re.match(r'"?sep=(.)"?\n', text):
        return [_split(text[declared.end() :], declared[1])]
    return [_split(text, each) for each in DELIMITERS if each in text or each == "\t"]


def _split(text: str, delimiter: str) -> Sheet:
    csv.field_size_limit(len(text) + 9)
    lines = io.StringIO(f"{text}\n{END}")
    *rows, last = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    unclosed = 0 if last == [END] else len(rows) + 1
    return Sheet(_numbered(rows), delimiter=delimiter, unclosed=unclosed)


def _workbook(content: bytes) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        if zipfile.is_zipfile(file := io.BytesIO(content)):
            parts = zipfile.ZipFile(file).infolist()
            if sum(part.file_size for part in parts) > MOST_UNZIPPED_BYTES:
                raise Invalid("file.too-big", limit=limits.SPREADSHEET_MEGABYTES)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = (s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible)
        return [
            Sheet(_numbered(book.get_sheet_by_name(name).to_python(skip_empty_area=False)), name)
            for name in names
        ]
    except (CalamineError, zipfile.BadZipFile):
        raise Invalid("spreadsheet.unreadable") from None


def _numbered(rows: Iterable[Sequence[object]]) -> dict[int, list[Cell]]:
    cleaned = enumerate(([_cell(value) for value in row[:MOST_COLUMNS]] for row in rows), 1)
    filled = ((n, row) for n, row in cleaned if any(cell != "" for cell in row))
    return dict(islice(filled, MOST_ROWS))


def _cell(value: object) -> Cell:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return float(value)
    text = unicodedata.normalize("NFC", str(value)).translate(INVISIBLE).strip()
    return text[1:] if text.startswith("'") and FORMULA.match(text) else text
