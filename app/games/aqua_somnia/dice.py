"""Pages 6 and 37. Of the seven coloured dice, three grade an action and four score a blow."""

from enum import IntEnum, StrEnum
from typing import Literal

from app.dice.die import Die, numbered
from app.dice.tree import Shape
from app.rules.play import Legend
from app.world.line import Shown
from app.world.text import Text

D3, D6 = numbered(3), numbered(6)


class Grade(IntEnum):
    CATA = -1
    NUL = 0
    PASSABLE = 1
    ASSEZ_BIEN = 2
    BIEN = 3
    TRES_BIEN = 4
    GENIAL = 5

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")

    @property
    def label(self) -> Text:
        return Text(f"face.{self.id}")


class Colour(StrEnum):
    YELLOW = "yellow"
    GREEN = "green"
    VIOLET = "violet"
    WHITE = "white"
    BLUE = "blue"
    RED = "red"
    BLACK = "black"

    @property
    def label(self) -> Text:
        return Text(f"die.{self}")

    @property
    def is_for_combat(self) -> bool:
        return self in RANKS

    def score(self, pips: int) -> int:
        """A plain d6, read through the book's table: a `Grade`, or from 1 to 3."""
        return FACES[self][pips - 1]

    def chance_of(self, score: int) -> float:
        """Of that score or a better one."""
        return sum(face >= score for face in FACES[self]) / len(FACES[self])

    @property
    def by_score(self) -> Die[int]:
        """For the odds, which need to go through like faces only once."""
        return _BY_SCORE[self]

    def face(self, score: int) -> str:
        return "i" * score if self.is_for_combat else Grade(score).id

    def shown(self, score: int, typed: bool = False) -> Shown:
        return Shown(self.value, self.face(score), typed)

    def word(self, score: int) -> Text:
        return Text(f"face.{self.face(score)}")

    @property
    def legend(self) -> Legend:
        """For a physical die, plain or coloured."""
        words = enumerate(map(self.word, FACES[self]), 1)
        faces = (Text("aqua-somnia.pips", n=pips, face=word) for pips, word in words)
        return Legend(self.label, tuple(faces))


CATA, NUL, PASSABLE, ASSEZ_BIEN, BIEN, TRES_BIEN, GENIAL = Grade
# Ruling: the table of page 37 outranks the five faces that page 6 lists for the yellow die.
FACES: dict[Colour, tuple[int, ...]] = {
    Colour.VIOLET: (NUL, PASSABLE, ASSEZ_BIEN, BIEN, TRES_BIEN, GENIAL),
    Colour.GREEN: (NUL, PASSABLE, ASSEZ_BIEN, PASSABLE, ASSEZ_BIEN, NUL),
    Colour.YELLOW: (CATA, NUL, PASSABLE, NUL, PASSABLE, NUL),
    Colour.BLACK: (3, 2, 3, 3, 2, 3),
    Colour.RED: (1, 2, 2, 2, 2, 3),
    Colour.BLUE: (1, 2, 1, 2, 1, 3),
    Colour.WHITE: (2, 1, 1, 1, 1, 2),
}
_BY_SCORE = {
    colour: Die.of("d6", (scores.index(score) + 1 for score in scores))
    for colour, scores in FACES.items()
}
RANKS = (Colour.WHITE, Colour.BLUE, Colour.RED, Colour.BLACK)
"""The combat dice, from the weakest up."""
FRENCH = ("jaune", "vert", "violet", "blanc", "bleu", "rouge", "noir")
BY_NAME = {
    name: Shape(colour.value, FACES[colour], tuple(map(colour.face, FACES[colour])))
    for colour, french in zip(Colour, FRENCH, strict=True)
    for name in (colour.value, french)
}
"""For dice that are typed. A grade is worth from −1, for Cata, to 5."""
CombatDie = Literal["white", "blue", "red", "black"]
TraitDie = Literal["green", "violet"]


def strongest(*colours: Colour) -> Colour:
    return max(colours, key=list(Colour).index)
