"""Finding and sorting names as a reader would: accents, case and ligatures do not count."""

import re
import unicodedata
from functools import lru_cache

# What Unicode does not take apart by itself.
APOSTROPHES = "’\N{LEFT SINGLE QUOTATION MARK}\N{MODIFIER LETTER APOSTROPHE}"
PLAIN = {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l"} | dict.fromkeys(APOSTROPHES, "'")
ACCENTS = re.compile(r"[\u0300-\u036f]")


def fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold()
    for letter, plain in PLAIN.items():  # Several times quicker than `translate`.
        letters = letters.replace(letter, plain)
    return ACCENTS.sub("", letters)


folded = lru_cache(maxsize=16_384)(fold)
"""Remembered, since a library is searched again at each keystroke."""


def matches(query: str, *texts: str) -> bool:
    """Whether every word of the query is somewhere in the texts."""
    words = folded(query).split()
    within = " ".join(map(folded, texts)) if words else ""
    return all(word in within for word in words)


def alphabetical(name: str) -> str:
    """A sort key by which É goes with E, and Wolf 2 comes before Wolf 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(8), folded(name))
