"""A table without cells: the lines of a list, or those that a PDF or a web page leaves."""

import re
from dataclasses import replace
from itertools import pairwise

from app.formats.spreadsheets.files.cells import Cell, LostValue
from app.formats.spreadsheets.files.worksheets import Worksheet, as_typed
from app.formats.spreadsheets.pasted.arrangement import Arrangement
from app.formats.spreadsheets.pasted.captions import DICE, is_dice, is_only_headings
from app.formats.spreadsheets.pasted.markdown import unmarked
from app.formats.spreadsheets.pasted.numbering import ALONE, BARE, Start, row_starts
from app.formats.spreadsheets.pasted.quantities import quantities
from app.rules.rolls.spans import Span

_BULLET = re.compile(r"(?:[-–—*+]\s+|[•◦▪●·\uf0b7\uf0a7]\s*)")
"""The last two are Word's, which it takes from symbol fonts."""
_LAST_WORD = re.compile(r"(.+)[\s;]([^\s;]+)")
_SOFT_HYPHEN = "\N{SOFT HYPHEN}"


def in_prose(worksheet: Worksheet) -> Arrangement | None:
    """None if it has several columns and no numbers. Raises `Invalid`."""
    cells = {n: [cell for cell in row if cell != ""] for n, row in worksheet.rows.items()}
    typed = {n: "\t".join(map(as_typed, row)) for n, row in cells.items()}
    bullets = {n: found.end() for n, line in typed.items() if (found := _BULLET.match(line))}
    bullets = bullets if len(bullets) > 1 else {}
    lines = {n: unmarked(line[bullets.get(n, 0) :]) for n, line in typed.items()}
    # A `LostValue` has to reach the reader unchanged, so that the refusal names its cause.
    if not any(isinstance(cell, LostValue) for row in cells.values() for cell in row):
        counted = quantities(lines)
        starts = [] if counted else row_starts(lines) or _ends(lines)
        is_quantities = starts and starts[0].mark == BARE and bullets.keys() - _lines_of(starts)
        if starts and not (is_quantities and starts[0].line in bullets):
            return _numbered(worksheet, lines, starts)
        if bullets:
            return _gathered(worksheet, lines, {n: [lines[n]] for n in bullets})
        if counted[:2] == [1, 2] and not any(row[1:] for row in cells.values()):
            return replace(_one_per_line(worksheet, cells), may_be_numbered=True)
    return None if any(row[1:] for row in cells.values()) else _one_per_line(worksheet, cells)


def _ends(lines: dict[int, str]) -> list[Start]:
    """Some books put the rolls last. Only ranges tell them from "Wolf 1" and "Wolf 2"."""
    ends = ((n, found) for n, line in lines.items() if (found := _LAST_WORD.fullmatch(line)))
    rows = [Start(n, span, "\t", end[1]) for n, end in ends if (span := Span.read(end[2]))]
    is_whole = len(rows) > 1 and len(rows) == sum(number >= rows[0].line for number in lines)
    counts_up = is_whole and all(b.follows(a) for a, b in pairwise(rows))
    return rows if counts_up and any(row.span.low < row.span.high for row in rows) else []


def _lines_of(starts: list[Start]) -> set[int]:
    return {start.line for start in starts}


def _numbered(worksheet: Worksheet, lines: dict[int, str], starts: list[Start]) -> Arrangement:
    """Markdown lets every item of a list be numbered 1."""
    if len({start.span for start in starts}) == 1 < len(starts) and starts[0].text:
        return _gathered(worksheet, lines, {start.line: [start.text] for start in starts})
    rows = {s.line: [str(s.span), "" if s.mark == ALONE else s.text] for s in starts}
    return replace(_gathered(worksheet, lines, rows), roll=0, result=1)


def _gathered(
    worksheet: Worksheet, lines: dict[int, str], rows: dict[int, list[str]]
) -> Arrangement:
    """Each line that begins no row goes on the one before it."""
    above, joined, row = {}, [], None
    for number, line in lines.items():
        if number in rows:
            row = rows[number]
        elif row is None:
            above[number] = line
        elif line not in above.values():  # Headings come again on a new page.
            joined += [number] if row[-1] else []
            row[-1] = _continued(row[-1], line)
    whole: dict[int, list[Cell]] = {
        n: [" ".join(cell.split()) for cell in row] for n, row in rows.items()
    }
    return Arrangement(replace(worksheet, rows=whole), above, joined=joined)


def _continued(text: str, line: str) -> str:
    """A hyphen at the end of a line stays, since it may be the word's own."""
    if re.search(rf"[^\W\d][-{_SOFT_HYPHEN}]$", text[-2:]):
        return text.removesuffix(_SOFT_HYPHEN) + line
    return f"{text} {line}"


def _one_per_line(worksheet: Worksheet, cells: dict[int, list[Cell]]) -> Arrangement:
    """A result on each line."""
    lines = [as_typed(row[0]) for row in cells.values()]
    tops = (place for place in (2, 1, 0) if _heads(lines, place))
    top = next(tops, -1) + 1
    above = dict(zip(cells, lines[:top], strict=False))
    return Arrangement(replace(worksheet, rows=dict(list(cells.items())[top:])), above)


def _heads(lines: list[str], place: int) -> bool:
    """Whether that line is the last above the results."""
    line, rest = lines[place : place + 1], lines[place + 1 :]
    if not (line and rest):
        return False
    if line[0].startswith("# "):
        return place == 0
    if is_dice(line[0]):
        return not any(map(DICE.match, lines[:place])) and not any(map(is_dice, rest[:20]))
    if is_only_headings(line[0]):
        return place == 0 or is_dice(lines[place - 1]) or len(line[0].split()) > 1
    opens_with_a_die = line[0][0] in "dD" and DICE.match(line[0])
    return bool(opens_with_a_die) and not any(map(DICE.match, lines[:place] + rest))
