"""Finds the table in a file, whichever form it has."""

from dataclasses import replace

from app.dice.spelling import Vocabulary
from app.formats.spreadsheets.files.sheets import Worksheet
from app.formats.spreadsheets.pasted.arrangement import MOST_ABOVE, Arrangement
from app.formats.spreadsheets.pasted.grid import in_cells
from app.formats.spreadsheets.pasted.markdown import markdown_table
from app.formats.spreadsheets.pasted.prose import in_prose
from app.rules.tables import MAX_ROWS
from app.world.refusal import Invalid, TooLarge

MOST_LINES = 10 * MAX_ROWS + MOST_ABOVE
FENCE = "```"


def layouts_in(sheets: list[Worksheet], names: Vocabulary) -> list[Arrangement]:
    """The likeliest first. Only a workbook has others. Raises `Invalid`."""
    sheets = [each for each in map(_unfenced, sheets) if each.rows or each.unclosed]
    if not sheets:
        raise Invalid("spreadsheet.empty")
    if len(sheets[0].rows) > MOST_LINES and sheets[0].delimiter:
        raise TooLarge("spreadsheet.too-long", limit=MAX_ROWS)
    if table := markdown_table(sheets[0]):
        sheets = [table]
    found = [layout for sheet in sheets if (layout := in_cells(sheet, names))]
    found.sort(key=lambda each: (each.roll is None, not each.heading_row))
    if not found:
        texts = sheets[:1] if sheets[0].delimiter else sheets
        found = [layout for sheet in texts if (layout := in_prose(sheet))]
        found.sort(key=lambda each: (each.roll is None, not each.above, -len(each.body)))
    if not found:
        raise Invalid("pasted.columns")
    return found[:1] if found[0].sheet.delimiter else found


def _unfenced(sheet: Worksheet) -> Worksheet:
    """A fence comes along when a table is copied from a chat."""
    rows = list(sheet.rows.items())[: MOST_LINES + 1]
    return replace(sheet, rows={n: row for n, row in rows if not str(row[0]).startswith(FENCE)})
