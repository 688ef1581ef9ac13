"""The dice written on a card, throwing them, and showing them in the journal."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator
from pydantic_core import PydanticCustomError

from app.dice.notation import parse
from app.dice.tree import Negative, Pool, Sum
from app.rules.play import Play
from app.world.entity import Label
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Param, Term, Text, figures, total

MOST_DICE = MOST_SIDES = 20
MOST_ADDED = 999


@dataclass(frozen=True, slots=True)
class Formula:
    """Such as 1d4−2. An empty one rolls nothing."""

    pools: tuple[Pool, ...] = ()
    constant: int = 0

    def __bool__(self) -> bool:
        return bool(self.pools or self.constant)

    def __str__(self) -> str:
        dice = "+".join(f"{pool.count}d{pool.sides}" for pool in self.pools)
        added = f"{self.constant:+}".replace("-", "−") if self.constant else ""
        return (dice + added).removeprefix("+") or "0"

    def plus(self, constant: int = 0, *pools: Pool) -> "Formula":
        return Formula((*self.pools, *pools), self.constant + constant)


def dice(count: int, sides: int) -> Formula:
    return Formula((Pool(count, sides),))


@lru_cache(maxsize=256)
def formula(written: str) -> Formula:
    """Raises `ValueError` unless it adds up a few ordinary dice and plain numbers."""
    found, tree = Formula(), parse(written or "0")
    for term in tree.terms if isinstance(tree, Sum) else (tree,):
        match term:
            case int():
                found = found.plus(term)
            case Negative(int(less)):
                found = found.plus(-less)
            case Pool(count, sides) if count and sides <= MOST_SIDES:
                found = found.plus(0, term)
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


Written = Annotated[Label, AfterValidator(_readable)]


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
    def typed(self) -> bool:
        return any(die.typed for die in self.dice)

    def by(self, name: Name, hostile: bool = False, rule: str = "") -> Line:
        """As somebody's roll, which a veil covers."""
        whole = Text("donjon.rolled", name=name, working=self._working, total=self.total)
        bare = Text("donjon.rolled.veiled", name=name, total=self.total)
        roll = Roll(self.dice, self.terms, self.total, name, hostile)
        return Line(figures(whole, [name], bare), Style.ROLL, rule=rule, roll=roll)

    def for_(self, what: Param, rule: str) -> Line:
        """As a roll for something, with nothing to hide."""
        text = Text("donjon.rolled.for", what=what, working=self._working)
        return Line(text, Style.ROLL, rule=rule, roll=Roll(self.dice, total=self.total))

    @property
    def _working(self) -> Param:
        faces = (Term("", face) for face in self.faces)
        return (*faces, *self.terms) or "0"


def throw(play: Play, key: str, what: Formula, by: Name, *terms: Term) -> Thrown:
    shown: list[Shown] = []
    for place, pool in enumerate(what.pools):
        fell = play.pool(f"{key}.{place}", pool.count, pool.sides, by.character)
        each = [Shown(f"d{pool.sides}", face) for face in fell.faces]
        shown += each or [Shown(f"{pool.count}d{pool.sides}", fell.total, typed=True)]
    return Thrown(tuple(shown), counting(Term("", what.constant), *terms))


def counting(*terms: Term) -> tuple[Term, ...]:
    return tuple(term for term in terms if term.amount)


def by_gm(modifier: int) -> Term:
    return Term(Text("donjon.term.gm"), modifier)


def title(key: str, rule: str, icon: str, **params: Param) -> Line:
    return Line(Text(key, **params), Style.TITLE, rule=rule, icon=icon)
