"""What a spreadsheet's cell holds, whatever the file."""

import re
import unicodedata
from datetime import date, time

FORMULA = r"\s*[=+\-@]"
ERROR = (
    r"(?:#(?:REF!|N/A|DIV/0!|VALUE!|VALEUR ?!|NAME\?|NOM ?\?|NUM!|NOMBRE!|NULL?!|ERROR!|CALC!"
    r"|SPILL!|EPARS!|PROPAGATION!)|Err ?:[0-9]{3})\Z"
)
"""What a formula that fails leaves in a CSV, in English and in French."""
ESCAPED = re.compile(rf"'*(?:{FORMULA}|{ERROR})")
"""Text that looks like a formula or an error, even after apostrophes: it is written after one."""
MONTH = r"(?:jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[inl]|a[ou][ugû]|sep|oct|nov|d[eé]c)[a-zû]{0,6}\.?"
DATE = re.compile(
    rf"[0-9]{{1,2}}[ /-]{MONTH}(?:[ /-][0-9]{{2,4}})?|{MONTH}[ /-][0-9]{{1,4}}"
    r"|[0-9]{1,4}([/.-])[0-9]{1,2}\1[0-9]{2,4}(?: [0-9:]{4,8})?",
    re.IGNORECASE,
)
INVISIBLE = dict.fromkeys(map(ord, "\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NO-BREAK SPACE}"))

Cell = str | float
"""Only a workbook knows that a cell is a number."""


class LostValue(str):
    """What a spreadsheet has left in the place of what was meant."""


class FormulaError(LostValue):
    """A formula's error, such as #REF!."""


class Uncalculated(LostValue):
    """A formula that a program wrote, and that no spreadsheet has worked out yet."""


class DateCell(LostValue):
    """A workbook's date. No column takes one, and it is what typing 1-3 or 1/2 gives."""


def cell_of(value: object) -> Cell:
    match value:
        case LostValue():
            return value
        case int() | float() if not isinstance(value, bool):
            return float(value)
        case date():
            return DateCell(value)
        case time(second=0):
            return f"{value:%H:%M}"
    text = unicodedata.normalize("NFC", str(value)).translate(INVISIBLE).strip()
    if re.match(ERROR, text):
        return FormulaError(text)
    return text[1:] if text.startswith("'") and ESCAPED.match(text) else text


def escaped(text: str) -> str:
    return f"'{text}" if ESCAPED.match(text) else text


def is_date(cell: Cell) -> bool:
    """In a CSV, a date is only a text that looks like one, such as 03-janv."""
    return isinstance(cell, DateCell) or bool(DATE.fullmatch(str(cell)))
