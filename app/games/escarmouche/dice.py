"""The book's one die, and what is added to it. `Numbers.die` says how many sides it has."""

from dataclasses import dataclass

from app.rules.hooks.dice import DiceRules
from app.rules.play import Pooled
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Term, Text, figures, total


class EscarmoucheDice(DiceRules):
    outcomes = ("win", "lose")


@dataclass(frozen=True, slots=True)
class Throw:
    """What one character is about to roll."""

    name: Name
    hostile: bool
    """It is an adversary's."""
    dice: int
    terms: tuple[Term, ...]

    def score(self, fallen: Pooled) -> int:
        # Ruling: several dice are summed.
        return fallen.total + total(self.terms)

    def formula(self, sides: int) -> str:
        """Such as "2d10 + 5"."""
        bonus = total(self.terms)
        if not self.dice:
            return str(bonus).replace("-", "−")
        dice = f"{self.dice}d{sides}"
        return f"{dice} {'+' if bonus > 0 else '−'} {abs(bonus)}" if bonus else dice


def roll_line(throw: Throw, sides: int, fallen: Pooled) -> Line:
    """How the journal shows it, once the dice have fallen."""
    name, score = throw.name, throw.score(fallen)
    shown = tuple(Shown(f"d{sides}", face) for face in fallen.faces)
    if throw.dice and not shown:
        shown = (Shown(f"{throw.dice}d{sides}", fallen.total, typed=True),)
    dice = Term(Text("escarmouche.term.dice", n=throw.dice), fallen.total)
    told = Text("escarmouche.rolled", name=name, terms=(dice, *throw.terms), total=score)
    bare = Text("escarmouche.rolled.veiled", name=name, total=score)
    roll = Roll(shown, throw.terms, score, name, throw.hostile)
    return Line(figures(told, [name], bare), Style.ROLL, roll=roll)
