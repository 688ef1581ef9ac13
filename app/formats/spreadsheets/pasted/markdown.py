"""A Markdown table as cells."""

import re
from dataclasses import replace

from app.formats.spreadsheets.files.cells import Cell, cell_of
from app.formats.spreadsheets.files.worksheets import Worksheet, as_typed
from app.formats.spreadsheets.pasted.captions import DICE

_RULE = re.compile(r"[-:| \t]*")
_BAR = re.compile(r"(?<!\\)\|")
_EMPHASIS = re.compile(
    r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=[^\s*_])((?:(?!\1).){1,1000})(?<=\S)\1(?![\w*])"
)


def markdown_table(worksheet: Worksheet) -> Worksheet | None:
    """From a text's lines. None unless it has the rule that goes under the headings."""
    lines = {n: "\t".join(map(as_typed, row)) for n, row in worksheet.rows.items()}
    rules = {n for n, line in lines.items() if _RULE.fullmatch(line) and {*"-|"} <= {*line}}
    if not rules:
        return None
    # The heading of a lone column could not be told from a result.
    lone = {
        n - 1 for n in rules if len(_cells(lines[n])) == 1 and not DICE.search(lines.get(n - 1, ""))
    }
    dropped = rules | lone
    rows = ((n, _cells(line)) for n, line in lines.items() if n not in dropped)
    return replace(worksheet, rows={n: row for n, row in rows if any(row)}, delimiter="")


def unmarked(text: str) -> str:
    """A result is plain text, which would show the stars."""
    return _EMPHASIS.sub(r"\2", re.sub(r"<br ?/?>", " ", text))


def _cells(line: str) -> list[Cell]:
    cells = _BAR.split(re.sub(r"^\||(?<!\\)\|$", "", line))
    return [cell_of(unmarked(cell.strip().replace("\\|", "|"))) for cell in cells]
