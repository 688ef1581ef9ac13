"""Reads a list of skills, as people copy it from a book, a wiki or a spreadsheet."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from app.dice.formula import MOST_SIDES
from app.world.limits import NAME_LENGTH
from app.world.user_input.numbers import plain_number

LONGEST_CELL = 2 * NAME_LENGTH

INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]|\\*\\*")
SPACES = re.compile(r"[^\S\t]+")
LEADER = re.compile(r"[._·](?: ?[._·])+")
"""The dots that lead from a label to its value."""
BLANK_TO_FILL = re.compile(r"(?<=[\d%)]) ?: *%?$")
CELL = re.compile(r"(?:\([^()\t]{0,80}\)|\[[^\[\]\t]{0,80}\]|[^,;\t|])+")
"""What lies between two separators. A comma within brackets is none."""
NEXT_COLUMN = re.compile(r"(?<=.{4})(?:(?<=%)|(?<=[%\d][)\]])) (?=[^\W\d_])")
"""A page in two columns is copied with two skills on a line."""
BULLET = re.compile(r"^(?:\[[ xX]?\]|\d{1,3} ?[.)](?!\d)|\d{1,3} - |[^\w(\[+])+")
AMOUNT = (
    r"(?:1?[dD](?P<sides>\d{1,4})|(?P<number>(?:\+ ?|[-−–])?\d{1,6}) ?%?|(?P<dots>[●•○]{1,10}))"
)
VALUE = re.compile(rf"[(\[]? ?{AMOUNT} ?[)\]]?")
VALUED = re.compile(rf"(?P<label>.+?)(?P<sign> ?[:=] ?| [-–—] | ?(?=[(\[+])| ){VALUE.pattern}")
"""A label, then its value."""
ASIDE = re.compile(r"\([^()]*[^\W\d_][^()]*\)")
"""Such as `(9 mm)` or `(DEX x2)`, whose digits are no value."""


@dataclass(frozen=True, slots=True)
class PastedSkill:
    label: str
    value: int | None = None
    is_die: bool = False


@dataclass(frozen=True, slots=True)
class UnclearLine:
    number: int
    text: str


@dataclass(frozen=True, slots=True)
class PastedList:
    skills: tuple[PastedSkill, ...]
    unclear: tuple[UnclearLine, ...]


def read_skills(text: str) -> PastedList:
    """Headings and blank lines are passed over. Nothing is taken from a line that is unclear."""
    skills: list[PastedSkill] = []
    unclear: list[UnclearLine] = []
    for number, line, cells in _without_headings(text):
        before = skills[-1:]
        if (read := _read_line(cells, before)) is None:
            unclear.append(UnclearLine(number, " ".join(line.split())[:NAME_LENGTH]))
        else:
            skills[len(skills) - len(before) :] = read
    return PastedList(tuple(skills), tuple(unclear))


def _without_headings(text: str) -> Iterator[tuple[int, str, list[str]]]:
    """Each line with its number and its cells."""
    numbered = enumerate(unicodedata.normalize("NFKC", text).splitlines(), 1)
    lines = [(n, line.strip(), cells) for n, line in numbered if (cells := _cells(line))]
    if len(lines) > 1 and _is_a_header(lines[0][-1], lines[1][-1]):
        del lines[0]
    is_blank_sheet = all(line.endswith(":") for _, line, _ in lines)
    for number, line, cells in lines:
        is_heading = line.startswith("#") or (line.endswith(":") and len(cells) == 1)
        if is_blank_sheet or not is_heading or any(map(str.isdigit, line)):
            yield number, line, cells


def _is_a_header(first: list[str], second: list[str]) -> bool:
    """Words over a column of values."""
    has_columns = len(first) == len(second) > 1 and not VALUE.fullmatch(second[-2])
    return (
        has_columns
        and not VALUED.fullmatch(" ".join(first)[-LONGEST_CELL:])
        and bool(VALUE.fullmatch(second[-1]))
    )


def _cells(line: str) -> list[str]:
    line = LEADER.sub(" : ", SPACES.sub(" ", INVISIBLE.sub("", line)))
    cells = (part for cell in CELL.findall(line) for part in NEXT_COLUMN.split(cell))
    trimmed = (" ".join(cell.split()).strip('"').rstrip(". ") for cell in cells)
    trimmed = (BLANK_TO_FILL.sub("", cell) for cell in trimmed)
    return [cell for cell in trimmed if re.search(r"[^\W_]", cell)]


def _read_line(cells: list[str], before: list[PastedSkill]) -> list[PastedSkill] | None:
    """With the skill `before`, to which a value alone on its line belongs."""
    if len(cells) > 1 and cells[0].isdecimal() and not VALUE.fullmatch(cells[1]):
        cells = cells[1:]
    skills, has_value_cells = list(before), False
    for place, cell in enumerate(cells):
        if found := VALUE.fullmatch(cell):
            can_take_it = skills and skills[-1].value is None and (place or len(cells) == 1)
            skill = _with_value(skills.pop(), found) if can_take_it else None
            has_value_cells = True
        else:
            skill = _read_cell(cell)
        if skill is None:
            return None
        skills.append(skill)
    has_spare_column = has_value_cells and any(s.value is None for s in skills[len(before) :])
    return None if has_spare_column else skills


def _read_cell(cell: str) -> PastedSkill | None:
    if len(cell) > LONGEST_CELL:
        return None
    cell = BULLET.sub("", cell)
    found = VALUED.fullmatch(cell)
    label = (found["label"] if found else cell).rstrip(" :=%*")
    is_set_apart = found and found["sign"].strip() and not re.search("[:=]", label)
    has_other_number = not is_set_apart and re.search(r"\d", ASIDE.sub("", label))
    if has_other_number or len(label) > NAME_LENGTH or not re.search(r"[^\W\d_]", label):
        return None
    return _with_value(PastedSkill(label), found) if found else PastedSkill(label)


def _with_value(skill: PastedSkill, found: re.Match[str]) -> PastedSkill | None:
    if sides := found["sides"]:
        return replace(skill, value=int(sides), is_die=True) if int(sides) <= MOST_SIDES else None
    if dots := found["dots"]:
        return replace(skill, value=len(dots.replace("○", "")))
    return replace(skill, value=int(plain_number(found["number"].replace(" ", ""))))
