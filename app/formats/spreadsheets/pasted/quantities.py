"""Tells a list such as "1 dagger", "2 ropes" from rows that are numbered 1 and 2."""

import re

from app.formats.spreadsheets.pasted.captions import DICE, is_only_headings

_NUMBERED = re.compile(r"\+?(\d{1,4})(?!\w)")
_RANGE = re.compile(r"\d+ ?[-–] ?\d")
_WORD = r"[a-zà-ÿœ]+"
_PLURAL = rf"(?![dl]es\b){_WORD}[sx]"
_UNIT = r"p[oac]|[gsc]p|kg|km"
_QUANTITY = re.compile(rf"\+\d+\s+\w|1 {_WORD}|[1-9]\d*\s(?:\d{{3}}|{_PLURAL}|{_UNIT})\b")


def quantities(lines: dict[int, str]) -> list[int]:
    """The numbers that begin lines, if the first and most others count what follows them."""
    texts = list(lines.values())
    numbered = [found for text in texts if (found := _NUMBERED.match(text))]
    counts = [bool(_QUANTITY.match(found.string)) for found in numbered]
    if not (counts and counts[0] and 2 * sum(counts) > len(counts)) or any(
        map(_RANGE.match, texts)
    ):
        return []
    above = texts[: texts.index(numbered[0].string)]
    is_headed = any(DICE.search(line) or is_only_headings(line) for line in above)
    return [] if is_headed else [int(found[1]) for found in numbered]
