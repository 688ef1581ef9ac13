"""A workbook's visible worksheets, with each cell as its author saw it.

Calamine reads the values of every format, but gives an error as an empty cell, and 25% as 0.25.
Those cells are looked up in the file, and laid over its values.
"""

import io
import posixpath
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import xlrd
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from app.formats.spreadsheets.files.cells import FormulaError, Uncalculated
from app.world import limits
from app.world.refusal import Invalid, TooLarge

MOST_REPEATS = 500
"""Of one ODS cell or row. A file may claim a million, and a few are enough to refuse it."""
PERCENT_FORMATS = {"9": "0%", "10": "0.00%"}
"""Those that an XLSX knows by their number alone."""
DAMAGED = (CalamineError, zipfile.BadZipFile, ElementTree.ParseError, xlrd.XLRDError, LookupError)

Shown = tuple[str, int, int, str]
"""A worksheet's name, a row and a column from 0, and what that cell shows."""


def read_workbook(content: bytes) -> Iterator[tuple[str, list[list[Any]]]]:
    """Each worksheet's name and rows. Raises `Invalid`."""
    try:
        zipped = zipfile.ZipFile(io.BytesIO(content)) if content.startswith(b"PK") else None
        unzipped = sum(part.file_size for part in zipped.infolist()) if zipped else 0
        if unzipped > limits.WORKBOOK_MEGABYTES * limits.MEGABYTE:
            raise TooLarge("file.too-big", limit=limits.WORKBOOK_MEGABYTES)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        shown: dict[str, list[tuple[int, int, str]]] = defaultdict(list)
        for name, row, column, text in _in_zip(zipped) if zipped else _in_xls(content):
            shown[name].append((row, column, text))
        for worksheet in (s for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible):
            rows = book.get_sheet_by_name(worksheet.name).to_python(skip_empty_area=False)
            for row, column, text in shown[worksheet.name]:
                rows.extend([] for _ in range(row + 1 - len(rows)))
                rows[row].extend([""] * (column + 1 - len(rows[row])))
                rows[row][column] = text
            yield worksheet.name, rows
    except DAMAGED:
        raise Invalid("spreadsheet.unreadable") from None


def _in_zip(zipped: zipfile.ZipFile) -> Iterator[Shown]:
    if "content.xml" in zipped.namelist():
        yield from _in_ods(zipped)
    elif "xl/workbook.xml" in zipped.namelist():
        yield from _in_xlsx(zipped)


def _in_xlsx(zipped: zipfile.ZipFile) -> Iterator[Shown]:
    links = _parsed(zipped, "xl/_rels/workbook.xml.rels")
    parts = {link.get("Id"): posixpath.join("/xl", link.attrib["Target"])[1:] for link in links}
    percent_styles = _percent_styles(_parsed(zipped, "xl/styles.xml"))
    for worksheet in _parsed(zipped, "xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
        part, row = parts.get(_attribute(worksheet, "id"), ""), 0
        for line in _elements(zipped, part, "row") if part in zipped.namelist() else ():
            row, column = int(line.get("r", row + 1)), 0
            for cell in line.iterfind("{*}c"):
                column = _column_number(cell.get("r", "")) or column + 1
                if text := _xlsx_cell(cell, percent_styles):
                    yield worksheet.attrib["name"], row - 1, column - 1, text


def _xlsx_cell(cell: Element, percent_styles: set[str]) -> str:
    kind, value, formula = cell.get("t", "n"), cell.findtext("{*}v"), cell.findtext("{*}f")
    if kind == "e":
        return FormulaError(value or "#N/A")
    if kind == "n" and not value and formula is not None:
        return Uncalculated(f"={formula}")
    is_percent = kind == "n" and cell.get("s", "0") in percent_styles
    return _percent(float(value)) if is_percent and value else ""


def _percent_styles(styles: Element) -> set[str]:
    own = styles.iterfind("{*}numFmts/{*}numFmt")
    codes = PERCENT_FORMATS | {each.get("numFmtId", ""): each.get("formatCode", "") for each in own}
    used = (style.get("numFmtId", "") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(place) for place, id in enumerate(used) if _is_percent(codes.get(id, ""))}


def _in_ods(zipped: zipfile.ZipFile) -> Iterator[Shown]:
    found: list[tuple[int, int, str]] = []
    row = 0
    for element in _elements(zipped, "content.xml", "table-row", "table"):
        if element.tag.endswith("}table"):
            yield from ((_attribute(element, "name"), *each) for each in found)
            found, row = [], 0
            continue
        height, column = int(_attribute(element, "number-rows-repeated") or 1), 0
        for cell in element:
            width = int(_attribute(cell, "number-columns-repeated") or 1)
            if text := _ods_cell(cell):
                copies = product(range(min(height, MOST_REPEATS)), range(min(width, MOST_REPEATS)))
                found += ((row + down, column + across, text) for down, across in copies)
            column += width
        row += height


def _ods_cell(cell: Element) -> str:
    """LibreOffice gives an error a second `value-type`, of its own."""
    kinds = {kind for name, kind in cell.items() if name.endswith("}value-type")}
    if "error" in kinds:
        return FormulaError(cell.findtext("{*}p") or "#N/A")
    return _percent(float(_attribute(cell, "value") or 0)) if "percentage" in kinds else ""


def _in_xls(content: bytes) -> Iterator[Shown]:
    book = xlrd.open_workbook(
        file_contents=content,
        formatting_info=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
        logfile=io.StringIO(),  # Its default is the worker's standard output.
    )
    formats = (book.format_map[style.format_key] for style in book.xf_list)
    is_percent = [_is_percent(each.format_str or "") for each in formats]
    for worksheet in book.sheets():
        for row, cells in enumerate(worksheet.get_rows()):
            for column, cell in enumerate(cells):
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    yield (
                        worksheet.name,
                        row,
                        column,
                        FormulaError(xlrd.error_text_from_code[cell.value]),
                    )
                elif cell.ctype == xlrd.XL_CELL_NUMBER and is_percent[cell.xf_index]:
                    yield worksheet.name, row, column, _percent(cell.value)


def _is_percent(format: str) -> bool:
    """A sign in quotes, or after a backslash, is only written beside the number."""
    return "%" in re.sub(r'"[^"]*"|[\\_*].', "", format)


def _percent(fraction: float) -> str:
    return f"{fraction * 100:.12g}%"


def _column_number(reference: str) -> int:
    """Of a cell such as AB12, from 1."""
    letters = reversed(reference.upper().rstrip("0123456789"))
    return sum((ord(letter) - ord("A") + 1) * int(26**n) for n, letter in enumerate(letters))


def _parsed(zipped: zipfile.ZipFile, part: str) -> Element:
    return ElementTree.fromstring(zipped.read(part)) if part in zipped.namelist() else Element("")


def _elements(zipped: zipfile.ZipFile, part: str, *tags: str) -> Iterator[Element]:
    """Each is emptied once it has been read, so that a long worksheet is never whole in memory."""
    for _, element in ElementTree.iterparse(zipped.open(part)):
        if element.tag.rpartition("}")[2] in tags:
            yield element
            element.clear()


def _attribute(element: Element, name: str) -> str:
    """In whichever namespace."""
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")
