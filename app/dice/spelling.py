"""Takes out of an expression what people spell in many ways, before the grammar sees it."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from app.dice.tree import DiceError, Noted, Shape

LABEL, VALUE, SHAPE = "\ue000", "\ue001", "\ue002"
"""Private characters, each of which stands for something that was looked up."""
SIGNS = {"−": "-", "–": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<="}
SIGNS |= dict.fromkeys((LABEL, VALUE, SHAPE), "?")
PIECE = re.compile(
    r"(?P<comment>#.*)|\[(?P<label>[^\[\]]*)\]|@(?P<value>\w+(?:\.\w+)*)"
    r"|(?P<times>(?<=\s)[xX](?![^\W\d_dD]))"
    r"|(?P<gap>(?<=[0-9])\s+(?=[0-9]))|(?P<space>\s)|(?P<word>(?<![^\W\d])[^\W\d]+)|.",
    re.DOTALL,
)
TIGHT_X = re.compile(r"(?<!ma)x(?=[0-9(\ue001])")
X_AFTER_DICE = re.compile(r"d([0-9]+|%)(?:[a-z!<>=][a-z!<>=0-9]*?)??(?<!ma)(x)([0-9]+)")


@dataclass(frozen=True)
class Vocabulary:
    """The names that an expression may use: a game's own dice, and a sheet's `@values`."""

    dice: Mapping[str, Shape] = field(default_factory=dict)
    values: Mapping[str, int] = field(default_factory=dict)


@dataclass
class Spelling:
    """In lower case, without spaces or its comment."""

    text: str = ""
    positions: list[int] = field(default_factory=list)
    """Of each of its characters in what was typed, from 1."""
    found: dict[int, str | Noted | Shape] = field(default_factory=dict)

    def add(self, text: str, position: int) -> None:
        self.text += text
        self.positions += [position] * len(text)

    def add_found(self, mark: str, thing: str | Noted | Shape, position: int) -> None:
        self.found[len(self.text)] = thing
        self.add(mark, position)


def plain_name(name: str) -> str:
    """Neither case nor accents count."""
    if name.isascii():
        return name.lower()
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def spell(typed: str, vocabulary: Vocabulary) -> Spelling:
    spelt = Spelling()
    shapes = {plain_name(name): shape for name, shape in vocabulary.dice.items()}
    shapes = {f"d{name}": shape for name, shape in shapes.items()} | shapes
    values = {plain_name(name): value for name, value in vocabulary.values.items()}
    for piece in PIECE.finditer(typed):
        kind, at = piece.lastgroup, piece.start() + 1
        if kind == "label":
            spelt.add_found(LABEL, piece["label"].strip(), at)
        elif kind == "value":
            if (name := plain_name(piece["value"])) not in values:
                known = tuple(f"@{name}" for name in vocabulary.values)
                raise DiceError("no-such-value" if known else "no-values", at, known=known)
            spelt.add_found(VALUE, Noted(values[name], piece["value"]), at)
        elif kind == "word" and plain_name(piece[0]) in shapes:
            spelt.add_found(SHAPE, shapes[plain_name(piece[0])], at)
        elif kind == "gap":
            raise DiceError("unreadable", piece.end() + 1)
        elif kind == "times":
            spelt.add("*", at)
        elif kind not in ("comment", "space"):
            for offset, character in enumerate(piece[0]):
                spelt.add(SIGNS.get(character, character.lower()), at + offset)
    for found in X_AFTER_DICE.finditer(spelt.text):
        if int(found[3]) <= int(found[1].replace("%", "100")):
            raise DiceError("ambiguous-x", spelt.positions[found.start(2)])
    spelt.text = TIGHT_X.sub("*", spelt.text)
    return spelt
