"""The server cannot measure the reader's fonts, so it guesses, a little wide."""

import unicodedata

from babel.numbers import format_decimal


def width_of(text: str, size: float) -> int:
    return round(size * sum(map(_ems, text)))


def shortened(text: str, most: int) -> str:
    """The end is kept, since it is what tells "Wolf 1" from "Wolf 2"."""
    return text if len(text) <= most else f"{text[: most - 4].rstrip()}…{text[-3:]}"


def decimal(number: float, lang: str) -> str:
    """As it would be typed: with the language's own point, and no gap between thousands."""
    return format_decimal(number, "0.##", locale=lang)


def _ems(letter: str) -> float:
    if letter in "mwMW…" or unicodedata.east_asian_width(letter) in "WF":
        return 0.95
    if letter in "fijlrtI.,'’·-" or letter.isspace():
        return 0.35
    return 0.72 if letter.isupper() else 0.56
