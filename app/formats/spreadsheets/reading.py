"""Finds the headings in a file, and reads each row below them. Any fault refuses it whole."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from itertools import islice

from pydantic import JsonValue

from app.formats.spreadsheets import cell_values
from app.formats.spreadsheets.columns import CellType, Column, Headings, key_of
from app.formats.spreadsheets.files.cells import Cell, is_date
from app.formats.spreadsheets.files.worksheets import Worksheet, as_typed
from app.formats.spreadsheets.listing import ImportedRow, Listing
from app.world.refusal import Invalid, TooLarge
from app.world.text import Text

MOST_FAULTS = 10
ROWS_ABOVE_HEADINGS = 30
TOTALS = ("total", "totals", "totaux", "total general", "grand total")
FENCE = "```"
"""It comes along when a list is copied from a chat."""


@dataclass
class Reading:
    worksheet: Worksheet
    heading_row: int
    """0 when there are no headings, and the columns are taken in their order."""
    columns: dict[int, Column] = field(default_factory=dict)
    """By their place in a row."""
    imported: list[ImportedRow] = field(default_factory=list)
    warnings: list[Text] = field(default_factory=list)
    faults: list[Text] = field(default_factory=list)
    is_transposed: bool = False
    """The worksheet's rows were the file's columns."""

    @property
    def headings(self) -> list[Cell]:
        return self.worksheet.rows.get(self.heading_row, [])

    @property
    def body(self) -> dict[int, list[Cell]]:
        """Two lists pasted end to end have their headings twice."""
        rows, headings = self.worksheet.rows.items(), self.headings
        return {n: row for n, row in rows if n > self.heading_row and row != headings}

    def fault(self, row: int, place: int, cause: Text) -> None:
        column, value = self.name_of(place), _excerpt(self.worksheet.rows.get(row, []), place)
        key = "spreadsheet.at.value" if value and row != self.heading_row else "spreadsheet.at"
        if is_date(_at(self.worksheet.rows.get(row, []), place)):
            cause = Text("refusal.spreadsheet.date")
        if self.is_transposed:
            row, column = place + 1, letters(row - 1)
        self.faults.append(Text(key, row=row, column=column, value=value, cause=cause))
        if len(self.faults) >= MOST_FAULTS:
            self.raise_faults()

    def raise_faults(self) -> None:
        if self.faults:
            lines = reduce(lambda a, b: Text("spreadsheet.lines", first=a, next=b), self.faults)
            raise Invalid("spreadsheet.faults", faults=lines)

    def name_of(self, place: int) -> str:
        heading = _excerpt(self.headings, place)
        return f"{letters(place)} ({heading})" if heading else letters(place)


def read(worksheets: list[Worksheet], listing: Listing) -> Reading:
    """Raises `Invalid`, or `TooLarge`."""
    transposed = [each for each in map(listing.transposed, worksheets) if each]
    located = listing.locate(worksheets)
    reading = Reading(*located) if located else _find_headings(transposed or worksheets, listing)
    reading.is_transposed = bool(transposed)
    worksheet, body = reading.worksheet, _without_total(reading)
    if worksheet.unclosed:
        raise Invalid("spreadsheet.unclosed", row=worksheet.unclosed)
    if not body:
        raise Invalid("spreadsheet.empty")
    if len(body) > listing.most_rows:
        raise TooLarge("spreadsheet.too-long", limit=listing.most_rows)
    _report_extra_cells(reading, body)
    numeric = [
        place for place, column in reading.columns.items() if column.cell_type is CellType.NUMBER
    ]
    marks = cell_values.decimal_marks(_at(row, place) for row in body.values() for place in numeric)
    for number, row in body.items():
        _read_row(
            reading, listing, number, row, marks or {"," if worksheet.delimiter == ";" else "."}
        )
    reading.raise_faults()
    if not reading.imported:
        raise Invalid("spreadsheet.empty")
    return reading


def letters(place: int) -> str:
    """A, B… Z, AA."""
    before, last = divmod(place, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def _find_headings(worksheets: list[Worksheet], listing: Listing) -> Reading:
    """Among the first rows of every worksheet, the one that names the most columns."""
    found = [
        (worksheet, *each)
        for worksheet in worksheets
        for each in _heading_rows(worksheet, listing.headings)
    ]
    if not found:
        return _without_headings(worksheets, listing)
    worksheet, number, _ = max(found, key=lambda each: each[2])
    reading = Reading(worksheet, number)
    if others := {other.name for other, _, _ in found} - {worksheet.name}:
        ignored = tuple(sorted(others))
        reading.warnings.append(Text("spreadsheet.one-sheet", sheet=worksheet.name, others=ignored))
    for place, heading in enumerate(reading.headings):
        meant = listing.headings.meant_by(as_typed(heading))
        if len(meant) > 1:
            names = tuple(listing.headings.heading(each, listing.say) for each in meant)
            reading.fault(number, place, Text("spreadsheet.which", choices=names))
        elif meant and meant[0] in reading.columns.values():
            reading.fault(number, place, Text("spreadsheet.twice"))
        elif meant:
            reading.columns[place] = meant[0]
    reading.raise_faults()
    return reading


def _heading_rows(worksheet: Worksheet, headings: Headings) -> Iterator[tuple[int, int]]:
    required = {column for column in headings.columns if column.required}
    for number, row in islice(worksheet.rows.items(), ROWS_ABOVE_HEADINGS):
        named = {column for cell in row for column in headings.meant_by(as_typed(cell))}
        if named and required <= named:
            yield number, len(named)


def _without_headings(worksheets: list[Worksheet], listing: Listing) -> Reading:
    worksheets = [worksheet for worksheet in worksheets if worksheet.rows]
    if not worksheets:
        raise Invalid("spreadsheet.empty")
    if found := listing.in_order(worksheets):
        worksheet, columns = found
        return Reading(
            worksheet, 0, dict(enumerate(columns)), warnings=[Text("spreadsheet.in-order")]
        )
    names = tuple(listing.heading(each) for each in listing.headings.columns if each.required)
    raise Invalid("spreadsheet.no-headings", columns=names)


def _without_total(reading: Reading) -> dict[int, list[Cell]]:
    body = {n: row for n, row in reading.body.items() if row != [FENCE]}
    last = max(body, default=0)
    if len(body) > 1 and _is_total(body[last]):
        del body[last]
        reading.warnings.append(Text("spreadsheet.total", row=last))
    return body


def _is_total(row: list[Cell]) -> bool:
    """A card that is only called "Total" has words beside its name."""
    first, *sums = (cell for cell in row if cell != "")
    are_words = (isinstance(cell, str) and cell[0].isalpha() for cell in sums)
    return key_of(str(first)) in TOTALS and not any(are_words)


def _report_extra_cells(reading: Reading, body: dict[int, list[Cell]]) -> None:
    """A text's row that is longer than its headings has been split in the wrong place."""
    width = len(reading.headings) or max(reading.columns) + 1
    used = {place for place, heading in enumerate(reading.headings) if heading != ""}
    for number, row in body.items():
        filled = [place for place, cell in enumerate(row) if cell != ""]
        used.update(filled)
        if reading.worksheet.delimiter and filled[-1] >= width:
            reading.fault(number, filled[-1], Text("spreadsheet.beyond"))
    reading.raise_faults()
    for place in sorted(used - reading.columns.keys()):
        reading.warnings.append(Text("spreadsheet.unknown", column=reading.name_of(place)))


def _read_row(
    reading: Reading, listing: Listing, number: int, row: list[Cell], marks: set[str]
) -> None:
    values: dict[Column, JsonValue] = {}
    for place, column in reading.columns.items():
        try:
            values[column] = cell_values.read(column, _at(row, place), marks)
        except Invalid as refusal:
            reading.fault(number, place, refusal.text)
    if len(values) < len(reading.columns) or all(value is None for value in values.values()):
        return
    try:
        for column in (c for c, value in values.items() if c.required and value is None):
            raise Invalid("spreadsheet.blank", field=column.id)
        reading.imported.append(listing.parse_row(values))
    except Invalid as refusal:
        places = (p for p, c in reading.columns.items() if _concerns(refusal.field, c))
        reading.fault(number, next(places, min(reading.columns)), refusal.text)


def _concerns(field: str, column: Column) -> bool:
    """A command's field may have a prefix, such as `design.`, and go deeper than the column."""
    paths = (f"{field}.", f"{field.partition('.')[2]}.")
    return any(path.startswith(f"{column.id}.") for path in paths)


def _at(row: list[Cell], place: int) -> Cell:
    return row[place] if place < len(row) else ""


def _excerpt(row: list[Cell], place: int) -> str:
    cell = _at(row, place)
    text = cell if isinstance(cell, str) else f"{cell:g}"
    return text if len(text) <= 40 else f"{text[:40]}…"
