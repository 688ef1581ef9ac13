"""The names in a formula: `@values` and dice. They are found as the notation itself finds them."""

import re
from collections.abc import Callable, Iterator, Mapping

from app.dice.spelling import PIECE, plain_name

LONGEST_NAME = 30
DICE_IN_SENTENCE = re.compile(r"(?<=\[\[)(?:[^\[\]]|\[[^\[\]]*\])*(?=\]\])")


def name_from(words: str) -> str:
    """`Points de vie` gives `points_de_vie`."""
    return "_".join(re.findall(r"[^\W_]+", plain_name(words)))[:LONGEST_NAME].rstrip("_")


def value_names_in(formula: str) -> list[str]:
    pieces = PIECE.finditer(formula)
    return [plain_name(piece["value"]) for piece in pieces if piece["value"]]


def die_names_in(formula: str) -> Iterator[str]:
    """Every word that could name a die. One may be written with a `d` in front."""
    for piece in PIECE.finditer(formula):
        if word := plain_name(piece["word"] or ""):
            yield from {word, word.removeprefix("d")}


def with_values(formula: str, written: Mapping[str, str]) -> str:
    """With each of those `@values` written another way."""
    return PIECE.sub(lambda piece: written.get(plain_name(piece["value"] or ""), piece[0]), formula)


def with_die(formula: str, old: str, new: str) -> str:
    written = {plain_name(old): new, plain_name(f"d{old}"): f"d{new}"}
    return PIECE.sub(lambda piece: written.get(plain_name(piece["word"] or ""), piece[0]), formula)


def in_sentence(words: str, change: Callable[[str], str]) -> str:
    """With each of its `[[dice]]` changed."""
    return DICE_IN_SENTENCE.sub(lambda dice: change(dice[0]), words)
