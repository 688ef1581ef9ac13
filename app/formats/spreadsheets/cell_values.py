"""One cell as a value, and a value as one cell."""

import json
import re
from collections.abc import Iterable
from decimal import Decimal

from pydantic import JsonValue

from app.formats.spreadsheets.columns import CellType, Column, key_of
from app.formats.spreadsheets.files.cells import (
    Cell,
    DateCell,
    FormulaError,
    LostValue,
    Uncalculated,
)
from app.i18n.language import Language
from app.referee.validation import check_storable
from app.world.refusal import Invalid

YES = {"1", "x", "y", "o", "yes", "oui", "true", "vrai", "✓"}
NO = {"0", "n", "no", "non", "false", "faux"}
NOTHING = {"-", "–", "—", "/"}
"""What people put in a column of numbers or of choices for "none"."""
NUMBER = re.compile(
    r"(?P<whole>[+-]?(?:[0-9]{0,15}"
    r"|[0-9]{1,3}(?P<group>[ '’.,])[0-9]{3}(?:(?P=group)[0-9]{3}){0,4}))"
    r"(?:(?P<mark>[.,])(?P<decimals>[0-9]{1,20}))?(?P<exponent>e[+-]?[0-9]{1,2})?(?: ?kg)?"
)
TWO_WAYS = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,])[0-9]{3}(?: ?kg)?")
"""1,250 is one and a quarter in French, and over a thousand in English."""
SEPARATOR = " | "
BAR = r"(?<!\\)\||\n"
"""Between the items of a list. One that is part of an item has a backslash before it."""
REFUSALS = {
    FormulaError: "spreadsheet.failed",
    Uncalculated: "spreadsheet.uncalculated",
    DateCell: "spreadsheet.date",
}


def decimal_marks(cells: Iterable[Cell]) -> set[str]:
    """Those that a file's numbers leave no doubt about."""
    texts = (_plain(cell) for cell in cells if isinstance(cell, str) and not cell.isdigit())
    found = (NUMBER.fullmatch(text) for text in texts if not TWO_WAYS.fullmatch(text))
    return {number["mark"] for number in found if number and number["mark"]}


def read(column: Column, cell: Cell, marks: set[str]) -> JsonValue:
    """None is an empty cell. Raises `Invalid`."""
    if isinstance(cell, LostValue):
        raise Invalid(REFUSALS[type(cell)])
    text = cell if isinstance(cell, str) else _digits(cell)
    if text in NOTHING and column.has_default:
        if column.cell_type is CellType.LIST:
            return []
        if column.cell_type is CellType.WORDS and (not column.choices or "" in column.by_name):
            return ""
    if not text or (text in NOTHING and (column.choices or column.cell_type is not CellType.WORDS)):
        return None
    match column.cell_type:
        case CellType.NUMBER:
            number = _number(cell, marks) if isinstance(cell, str) else cell
            return int(number) if number.is_integer() else number
        case CellType.SWITCH:
            return _switch(text)
        case CellType.LIST:
            items = (
                each.strip() for each in re.split(BAR if re.search(BAR, text) else "[,;]", text)
            )
            return [_word(column, item.replace(r"\|", "|")) for item in items if item]
        case CellType.JSON:
            return _json(text)
    return _word(column, text)


def write(column: Column, value: JsonValue, say: Language) -> str:
    if value is None or (value in ("", [], {}) and not column.has_default):
        return ""
    if column.cell_type is CellType.JSON:
        return json.dumps(value, ensure_ascii=False)
    if value in ("", []):
        return "—"
    if isinstance(value, list):
        text = SEPARATOR.join(write(column, item, say).replace("|", r"\|") for item in value)
        is_unclear = len(value) == 1 and (text in NOTHING or re.search("[,;]", text))
        return f"{text} |" if is_unclear else text
    if isinstance(value, bool):
        return say.translate("spreadsheet.yes" if value else "spreadsheet.no")
    if column.choices:
        return _choice(column, value, say)
    if isinstance(value, int | float):
        digits = _digits(value)
        # One more zero, and it cannot be read two ways.
        digits += "0" if TWO_WAYS.fullmatch(digits) else ""
        return digits.replace(".", say.decimal_mark)
    return str(value)


def _digits(number: float) -> str:
    return f"{Decimal(f'{number:.15g}'):f}"


def _plain(text: str) -> str:
    """A book's minus is any dash, and may stand apart."""
    return re.sub(r"^[-−\u2010-\u2014] ?", "-", " ".join(text.lower().split()))


def _number(text: str, marks: set[str]) -> float:
    if text.isascii() and text.isdigit() and len(text) <= 15:
        return float(text)
    plain = _plain(text)
    if (either := TWO_WAYS.fullmatch(plain)) and marks != {either[1]}:
        raise Invalid("spreadsheet.two-ways", decimal=f"{text}0", whole=re.sub("[.,]", "", text))
    found = NUMBER.fullmatch(plain)
    if not found or not re.match(r"[+-]?[.,]?[0-9]", plain):
        raise Invalid("spreadsheet.number")
    if found["group"] and found["group"] == found["mark"]:
        raise Invalid("spreadsheet.number")
    whole = found["whole"].replace(found["group"] or " ", "")
    return float(f"{whole}.{found['decimals'] or 0}{found['exponent'] or ''}")


def _switch(text: str) -> bool:
    if key_of(text) not in YES | NO:
        raise Invalid("spreadsheet.switch")
    return key_of(text) in YES


def _word(column: Column, text: str) -> str | int:
    if not column.choices:
        return text
    if (value := column.value_of(text)) is None:
        if column.is_open:
            return text
        labels = map(column.label_of, dict.fromkeys(choice.value for choice in column.choices))
        raise Invalid("spreadsheet.choice", choices=tuple(filter(None, labels))[:30])
    return value


def _choice(column: Column, value: JsonValue, say: Language) -> str:
    label = say(column.label_of(value))
    return label if label not in NOTHING and column.value_of(label) == value else str(value)


def _json(text: str) -> JsonValue:
    try:
        value: JsonValue = json.loads(text)
    except (ValueError, RecursionError):
        raise Invalid("spreadsheet.json") from None
    check_storable(value)
    return value
