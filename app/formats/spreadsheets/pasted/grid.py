"""A table with cells: which row heads it, and which columns hold its rolls and its results."""

import re
from dataclasses import replace
from itertools import islice, pairwise, takewhile

from app.dice.spelling import Vocabulary
from app.formats.spreadsheets.files.cells import Cell, is_date
from app.formats.spreadsheets.files.worksheets import Worksheet, as_typed
from app.formats.spreadsheets.pasted.arrangement import MOST_ABOVE, Arrangement
from app.formats.spreadsheets.pasted.captions import (
    DICE,
    RESULTS,
    ROLLS,
    is_among,
    is_dice,
    is_only_headings,
)
from app.rules.rolls.spans import Span
from app.world.refusal import Invalid

Row = list[Cell]
_NUMBERED = re.compile(r"\d{1,3}[.) –-]")


def in_cells(worksheet: Worksheet, names: Vocabulary) -> Arrangement | None:
    """None unless it has two columns, and headings or rolls. Raises `Invalid`."""
    tops = list(islice(worksheet.rows, MOST_ABOVE))
    first = next((n for n in tops if _opens_with_a_roll(worksheet.rows[n])), None)
    headed = (_headed(worksheet, n, names) for n in tops if first is None or n < first)
    arrangement = max(filter(None, headed), key=lambda each: each.roll is not None, default=None)
    if arrangement is None and first is not None:
        arrangement = _headless(worksheet, first)
    return arrangement if arrangement and _is_in_columns(arrangement) else None


def dice_in_headings(worksheet: Worksheet) -> list[str]:
    """Those of the cells above the first roll that are only a heading, such as "Roll (2d6)"."""
    tops = takewhile(lambda row: not _rolls_in(row), islice(worksheet.rows.values(), MOST_ABOVE))
    cells = (as_typed(next(iter(_filled(row).values()))) for row in tops)
    return [dice for cell in cells if is_only_headings(cell) for dice in DICE.findall(cell)]


def _headed(worksheet: Worksheet, number: int, names: Vocabulary) -> Arrangement | None:
    filled = _filled(worksheet.rows[number])
    headings = {place: as_typed(cell) for place, cell in filled.items()}
    arrangement = _from(worksheet, number, heading_row=number)
    below = [worksheet.rows[n] for n in arrangement.body]
    if len(_rolls_in(worksheet.rows[number])) > 2 and not _rolls_in(below[0] if below else []):
        raise Invalid("pasted.across", line=number)
    results = [place for place, heading in headings.items() if is_among(heading, RESULTS)]
    numeric = _rolls_in(below[0]) if below else []
    rolls = [
        place
        for place, heading in headings.items()
        if (place in numeric or results) and _heads_rolls(heading, names, place in numeric)
    ]
    if len(rolls) > 1 and len({headings[place] for place in rolls}) < len(rolls):
        raise Invalid("pasted.across", line=number)
    if len(results) > 1:
        raise Invalid("pasted.results", line=number, headings=tuple(headings[p] for p in results))
    if rolls:
        # Of "#" and "d20", the first only counts the rows.
        roll = max(rolls, key=lambda place: not is_among(headings[place], ("#", "n°")))
        beside = _filled(below[0] if below else []).keys() - {roll}
        others = sorted(beside, key=lambda place: (place < roll, place))
        result = next(iter(results + others), None)
        is_a_row = len(filled) > 1 and result is not None
        return replace(arrangement, roll=roll, result=result or 0) if is_a_row else None
    is_mid_list = any(
        map(_NUMBERED.match, (*arrangement.above.values(), _line(worksheet.rows[number])))
    )
    if not results or len(worksheet.rows[number]) < 2 or is_mid_list:
        return None
    counted = (replace(arrangement, roll=place) for place in numeric if place < results[0])
    return replace(next(filter(_counts_up, counted), arrangement), result=results[0])


def _heads_rolls(heading: str, names: Vocabulary, is_above_a_roll: bool) -> bool:
    if is_among(heading, ROLLS) or is_dice(heading, names):
        return True
    return is_above_a_roll and not is_among(heading, RESULTS) and bool(DICE.search(heading))


def _counts_up(arrangement: Arrangement) -> bool:
    """A column under a heading that we do not know holds the rolls if it reads like them."""
    spans = arrangement.spans
    return len(spans) > 1 and all(a.high < b.low for a, b in pairwise(spans))


def _headless(worksheet: Worksheet, first: int) -> Arrangement | None:
    roll, result, *_ = _filled(worksheet.rows[first])
    arrangement = replace(_from(worksheet, first), roll=roll, result=result)
    rolled = sum(map(_opens_with_a_roll, arrangement.worksheet.rows.values()))
    return (
        arrangement
        if rolled > 1 or rolled == len(arrangement.body) > len(arrangement.above) - 2
        else None
    )


def _is_in_columns(arrangement: Arrangement) -> bool:
    """A sentence has commas too, and a PDF leaves tabs in lines that it wraps."""
    widths = [len(arrangement.worksheet.rows[number]) for number in arrangement.body]
    if arrangement.worksheet.delimiter == "\t" and arrangement.roll == 0:
        rows = arrangement.worksheet.rows.values()
        return all(row[1:] or _rolls_in(row) for row in rows)
    return 2 * widths.count(1) <= len(widths) or bool(
        arrangement.heading_row and not arrangement.above
    )


def _from(worksheet: Worksheet, number: int, heading_row: int = 0) -> Arrangement:
    above = {n: _line(row) for n, row in islice(worksheet.rows.items(), MOST_ABOVE) if n < number}
    rest = {n: row for n, row in worksheet.rows.items() if n >= number}
    return Arrangement(replace(worksheet, rows=rest), above, heading_row)


def _line(row: Row) -> str:
    return "\t".join(map(as_typed, _filled(row).values()))


def _filled(row: Row) -> dict[int, Cell]:
    return {place: cell for place, cell in enumerate(row) if cell != ""}


def _rolls_in(row: Row) -> list[int]:
    """A date is a range that a spreadsheet has changed, and is refused as one."""
    return [p for p, cell in _filled(row).items() if is_date(cell) or Span.read(as_typed(cell))]


def _opens_with_a_roll(row: Row) -> bool:
    places = list(_filled(row))
    return len(places) > 1 and places[0] in _rolls_in(row[: places[0] + 1])
