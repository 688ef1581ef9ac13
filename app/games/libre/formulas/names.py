"""The names in a formula: `@values` and dice. They are found as the notation itself finds them."""

import re
from collections.abc import Callable, Container, Iterator

from app.dice.spelling import PIECE, plain_name

LONGEST_NAME = 30
DICE_IN_SENTENCE = re.compile(r"(?<=\[\[)(?:[^\[\]]|\[[^\[\]]*\])*(?=\]\])")


def name_from(words: str) -> str:
    """`Points de vie` gives `points_de_vie`."""
    return "_".join(re.findall(r"[^\W_]+", plain_name(words)))[:LONGEST_NAME].rstrip("_")


def free_name(label: str, taken: Container[str], stem: str) -> str:
    """From the label, or from `stem` if that gives no word, and numbered if it is taken."""
    name = name_from(label)
    name = name if name[:1].isalpha() else name_from(f"{stem} {name}")
    found, number = name, 1
    while found in taken:
        found = f"{name}_{(number := number + 1)}"
    return found


def root_of(name: str) -> str:
    """`attack.natural` belongs to `attack`."""
    return name.partition(".")[0]


def value_names_in(formula: str) -> list[str]:
    pieces = PIECE.finditer(formula)
    return [plain_name(piece["value"]) for piece in pieces if piece["value"]]


def die_names_in(formula: str) -> Iterator[str]:
    """Every word that could name a die. One may be written with a `d` in front."""
    for piece in PIECE.finditer(formula):
        if word := plain_name(piece["word"] or ""):
            yield from {word, word.removeprefix("d")}


def with_values(formula: str, written: Callable[[str], str | None]) -> str:
    """With each `@value` as `written` gives it, or as it was if that is None."""

    def rewritten(piece: re.Match[str]) -> str:
        return (piece["value"] and written(plain_name(piece["value"]))) or piece[0]

    return PIECE.sub(rewritten, formula)


def with_die(formula: str, old: str, new: str) -> str:
    written = {plain_name(old): new, plain_name(f"d{old}"): f"d{new}"}
    return PIECE.sub(lambda piece: written.get(plain_name(piece["word"] or ""), piece[0]), formula)


def in_sentence(words: str, change: Callable[[str], str]) -> str:
    """With each of its `[[dice]]` changed."""
    return DICE_IN_SENTENCE.sub(lambda dice: change(dice[0]), words)
