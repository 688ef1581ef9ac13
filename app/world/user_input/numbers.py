"""Numbers as books print them and people type them."""

import re

_MINUS = re.compile(r"^\s*[-\u2010-\u2014−]\s*")
_THOUSANDS = re.compile(r"(?<=\d)\s(?=\d{3}(?!\d))")


def plain_number(typed: str, decimals: bool = False) -> str:
    """`–1 200` gives `-1200`. A comma is a point only with `decimals`, or `1,000` would be 1."""
    plain = _THOUSANDS.sub("", _MINUS.sub("-", typed))
    return plain.replace(",", ".") if decimals else plain
