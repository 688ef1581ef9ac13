"""Which lines of a text begin a row. A wrapped line can begin with a number too."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from app.rules.rolls.spans import Span
from app.world.refusal import Invalid

LONGEST_SPAN = 20
BARE, ALONE = " ", "\n"
"""Besides punctuation and a tab, what can come between a number and its result."""
_MARK = re.compile(r"(?<=[\d+a-z])(?: *([-–—.):\]\t])(?:\s+|$|(?=[^\W\d]))|\s+|$)")
_TWO_NUMBERS = re.compile(r"\d\s+[-−–]?\d")
"""Row 1 of "1 10 coins" or "1 -2 to hit", which a span would read as one."""


@dataclass(frozen=True, slots=True)
class Start:
    """A line, read as the first of a row."""

    line: int
    span: Span
    mark: str
    text: str

    @property
    def look(self) -> tuple[str, bool]:
        return self.mark, self.text[:1].islower()

    def follows(self, other: "Start") -> bool:
        return self.span.low in (other.span.high + 1, _after_digits(other.span.last))


def row_starts(lines: dict[int, str]) -> list[Start]:
    """None if the numbers are part of the results, as in "3 wolves". Raises `Invalid`."""
    starts = _candidates(lines)
    if not starts:
        return []
    is_unbroken = len(starts) == sum(number >= starts[0].line for number in lines)
    in_order = sorted(starts, key=lambda start: start.span.low)
    if starts[1:] and is_unbroken and all(b.follows(a) for a, b in pairwise(in_order)):
        return starts
    if len(starts) > 2 and starts[0].span.low > starts[1].span.low:
        starts = starts[1:]  # A title, such as "20 encounters".
    rises = all(a.span.high < b.span.low for a, b in pairwise(starts))
    is_from_one, links = starts[0].span.low <= 1, _links(starts)
    if is_unbroken and starts[1:] and rises and is_from_one and len({s.look for s in starts}) == 1:
        return starts
    if starts[0].mark != BARE:
        is_numbered = is_from_one or len(starts) > 1
    else:
        is_numbered = links > 1 or (links == 1 and is_from_one)
    return list(_chain(starts, lines)) if is_numbered else []


def _candidates(lines: dict[int, str]) -> list[Start]:
    """Of two readings, as of "2 - 3 wolves", the one whose mark the other lines have."""
    readings = [found for each in lines.items() if (found := list(_readings(*each)))]
    marks = Counter(mark for found in readings for mark in {start.mark for start in found})
    starts = [max(reversed(found), key=lambda start: marks[start.mark]) for found in readings]
    alone = [start for start in starts if start.mark == ALONE]
    if len(alone) == len(lines):
        return []
    if len(alone) < 2 or alone[0] is not starts[0]:
        return [start for start in starts if start.mark != ALONE]
    return alone


def _readings(number: int, line: str) -> Iterator[Start]:
    for gap in _MARK.finditer(line):
        head, text = line[: gap.start()], line[gap.end() :]
        if len(head) > LONGEST_SPAN or _TWO_NUMBERS.search(head):
            return
        if span := Span.read(head.lstrip("([")):
            yield Start(number, span, (gap[1] or BARE) if text else ALONE, text)


def _links(starts: list[Start]) -> int:
    """How many rows follow on from the first."""
    last, links = starts[0], 0
    for start in starts[1:]:
        if start.follows(last):
            last, links = start, links + 1
    return links


def _chain(starts: list[Start], lines: dict[int, str]) -> Iterator[Start]:
    [(usual, _)] = Counter(start.look for start in starts).most_common(1)
    yield (last := starts[0])
    for place, start in enumerate(starts[1:], 1):
        rival = next((each for each in starts[place + 1 :] if each.look == usual), None)
        has_rival = rival is not None and rival.follows(last)
        if start.follows(last):
            is_row = start.look == usual or not has_rival
        elif start.mark == usual[0] != BARE:
            is_row = not has_rival or start.span.overlaps(last.span)
        elif start.look != usual or (has_rival and not start.span.overlaps(last.span)):
            is_row = False
        else:
            text = lines[start.line][:40]
            raise Invalid("pasted.number", line=start.line, text=text, last=str(last.span))
        if is_row:
            yield (last := start)


def _after_digits(number: int) -> int | None:
    """Where dice are read as digits, 21 comes after 16, and 211 after 166."""
    found = re.fullmatch(r"([1-8]+?)(([3468])\3*)", str(number))
    return int(f"{int(found[1]) + 1}{'1' * len(found[2])}") if found else None
