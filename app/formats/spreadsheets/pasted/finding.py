"""Finds the table in a file, whichever form it has."""

from dataclasses import replace

from app.dice.spelling import Vocabulary
from app.formats.spreadsheets.files.worksheets import Worksheet
from app.formats.spreadsheets.pasted.arrangement import MOST_ABOVE, Arrangement
from app.formats.spreadsheets.pasted.grid import in_cells
from app.formats.spreadsheets.pasted.markdown import markdown_table
from app.formats.spreadsheets.pasted.prose import in_prose
from app.rules.tables import MAX_ROWS
from app.world.refusal import Invalid, TooLarge

MOST_LINES = 10 * MAX_ROWS + MOST_ABOVE
FENCE = "```"


def arrangements_in(worksheets: list[Worksheet], names: Vocabulary) -> list[Arrangement]:
    """The likeliest first. Only a workbook has others. Raises `Invalid`."""
    worksheets = [each for each in map(_unfenced, worksheets) if each.rows or each.unclosed]
    if not worksheets:
        raise Invalid("spreadsheet.empty")
    if len(worksheets[0].rows) > MOST_LINES and worksheets[0].delimiter:
        raise TooLarge("spreadsheet.too-long", limit=MAX_ROWS)
    if table := markdown_table(worksheets[0]):
        worksheets = [table]
    found = [arrangement for worksheet in worksheets if (arrangement := in_cells(worksheet, names))]
    found.sort(key=lambda each: (each.roll is None, not each.heading_row))
    if not found:
        texts = worksheets[:1] if worksheets[0].delimiter else worksheets
        found = [arrangement for worksheet in texts if (arrangement := in_prose(worksheet))]
        found.sort(key=lambda each: (each.roll is None, not each.above, -len(each.body)))
    if not found:
        raise Invalid("pasted.columns")
    return found[:1] if found[0].worksheet.delimiter else found


def _unfenced(worksheet: Worksheet) -> Worksheet:
    """A fence comes along when a table is copied from a chat."""
    rows = list(worksheet.rows.items())[: MOST_LINES + 1]
    return replace(worksheet, rows={n: row for n, row in rows if not str(row[0]).startswith(FENCE)})
