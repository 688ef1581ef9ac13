"""Dice and what is added to them, before they fall and as the journal shows them."""

from dataclasses import dataclass

from app.rules.play import Pooled
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Term, Text, figures, total


@dataclass(frozen=True, slots=True)
class Throw:
    name: Name
    hostile: bool
    dice: int
    terms: tuple[Term, ...]

    def score(self, fallen: Pooled) -> int:
        return fallen.total + total(self.terms)

    def line(self, sides: int, fallen: Pooled) -> Line:
        name, score = self.name, self.score(fallen)
        shown = tuple(Shown(f"d{sides}", face) for face in fallen.faces)
        if self.dice and not shown:
            shown = (Shown(f"{self.dice}d{sides}", fallen.total, typed=True),)
        dice = Term(Text("escarmouche.term.dice", n=self.dice), fallen.total)
        told = Text("escarmouche.rolled", name=name, terms=(dice, *self.terms), total=score)
        bare = Text("escarmouche.rolled.veiled", name=name, total=score)
        roll = Roll(shown, self.terms, score, name, self.hostile)
        return Line(figures(told, [name], bare), Style.ROLL, roll=roll)

    def formula(self, sides: int) -> str:
        """Such as "2d10 + 5"."""
        bonus = total(self.terms)
        if not self.dice:
            return str(bonus).replace("-", "−")
        dice = f"{self.dice}d{sides}"
        return f"{dice} {'+' if bonus > 0 else '−'} {abs(bonus)}" if bonus else dice
