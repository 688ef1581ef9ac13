"""The dice written on a card, throwing them, and showing them in the journal."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator
from pydantic_core import PydanticCustomError

from app.dice.notation import parse
from app.dice.tree import Negative, Pool, Sum
from app.rules.hooks.dice import DiceRules
from app.rules.play import Play
from app.world.entity import Label
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Param, Term, Text, figures, total

MOST_DICE = MOST_SIDES = 20
MOST_ADDED = 999
HIGHEST_DIFFICULTY = 9
"""The d6 of an impossible check."""


class DonjonDice(DiceRules):
    outcomes = ("win", "lose")


@dataclass(frozen=True, slots=True)
class DiceSum:
    """Such as 1d4−2. An empty one rolls nothing."""

    pools: tuple[Pool, ...] = ()
    constant: int = 0

    def __bool__(self) -> bool:
        return bool(self.pools or self.constant)

    def __str__(self) -> str:
        dice = "+".join(f"{pool.count}d{pool.sides}" for pool in self.pools)
        added = f"{self.constant:+}".replace("-", "−") if self.constant else ""
        return (dice + added).removeprefix("+") or "0"

    def plus(self, constant: int) -> "DiceSum":
        return DiceSum(self.pools, self.constant + constant)

    def plus_dice(self, count: int, sides: int) -> "DiceSum":
        return DiceSum((*self.pools, Pool(count, sides)), self.constant)


def dice(count: int, sides: int) -> DiceSum:
    return DiceSum((Pool(count, sides),))


@lru_cache(maxsize=256)
def formula(written: str) -> DiceSum:
    """Raises `ValueError` unless it adds up a few ordinary dice and plain numbers."""
    found, tree = DiceSum(), parse(written or "0")
    for term in tree.terms if isinstance(tree, Sum) else (tree,):
        match term:
            case int():
                found = found.plus(term)
            case Negative(int(less)):
                found = found.plus(-less)
            case Pool(count, sides) if count and sides <= MOST_SIDES:
                found = found.plus_dice(count, sides)
            case _:
                raise ValueError(written)
    if sum(pool.count for pool in found.pools) > MOST_DICE or abs(found.constant) > MOST_ADDED:
        raise ValueError(written)
    return found


def _readable(written: str) -> str:
    try:
        formula(written)
    except ValueError:
        raise PydanticCustomError("dice", "not a few dice and a number") from None
    return written


WrittenDice = Annotated[Label, AfterValidator(_readable)]


@dataclass(frozen=True, slots=True)
class Thrown:
    dice: tuple[Shown, ...]
    terms: tuple[Term, ...] = ()

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(int(die.face) for die in self.dice)

    @property
    def total(self) -> int:
        return sum(self.faces) + total(self.terms)

    @property
    def is_physical(self) -> bool:
        return any(die.typed for die in self.dice)

    def at_least(self, least: int) -> "Thrown":
        """With a term that makes up what is lacking, so that the journal's sum is right."""
        lacking = Term(Text("donjon.term.least"), max(0, least - self.total))
        return replace(self, terms=non_zero(*self.terms, lacking))


def throw(play: Play, key: str, what: DiceSum, by: Name, *added: Term) -> Thrown:
    shown: list[Shown] = []
    for place, pool in enumerate(what.pools):
        fell = play.pool(f"{key}.{place}", pool.count, pool.sides, by.character)
        each = [Shown(f"d{pool.sides}", face) for face in fell.faces]
        shown += each or [Shown(f"{pool.count}d{pool.sides}", fell.total, typed=True)]
    return Thrown(tuple(shown), non_zero(Term("", what.constant), *added))


def half(amount: int) -> int:
    # Ruling: rounded up.
    return (amount + 1) // 2


# A sum is kept as its terms, so that the journal and the sheet can list them.


def non_zero(*terms: Term) -> tuple[Term, ...]:
    return tuple(term for term in terms if term.amount)


def minus(*terms: Term) -> tuple[Term, ...]:
    return tuple(Term(term.label, -term.amount) for term in terms)


def gm_modifier(amount: int) -> Term:
    return Term(Text("donjon.term.gm"), amount)


# For the chapters' narration.


def rolled_by(name: Name, thrown: Thrown, hostile: bool = False, rule: str = "") -> Line:
    """Somebody's roll, which a veil covers."""
    result = thrown.total
    whole = Text("donjon.rolled", name=name, working=_working(thrown), total=result)
    bare = Text("donjon.rolled.veiled", name=name, total=result)
    roll = Roll(thrown.dice, thrown.terms, result, name, hostile)
    return Line(figures(whole, [name], bare), Style.ROLL, rule=rule, roll=roll)


def rolled_for(what: Text, thrown: Thrown, rule: str) -> Line:
    """A roll for something, with nothing to hide."""
    text = Text("donjon.rolled.for", what=what, working=_working(thrown))
    return Line(text, Style.ROLL, rule=rule, roll=Roll(thrown.dice, total=thrown.total))


def _working(thrown: Thrown) -> Param:
    faces = (Term("", face) for face in thrown.faces)
    return (*faces, *thrown.terms) or "0"
