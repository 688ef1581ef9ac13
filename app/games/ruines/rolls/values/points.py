"""The sums that an attack adds up, kept term by term for the journal to list."""

from dataclasses import dataclass

from app.games.ruines.rolls.values.attempt import nonzero
from app.world.text import Name, Term, total


@dataclass(frozen=True, slots=True)
class Points:
    """They add and subtract as numbers do, and remember where each part came from."""

    terms: tuple[Term, ...]

    def __add__(self, other: "Points") -> "Points":
        return Points(self.terms + nonzero(other.terms))

    def __sub__(self, other: "Points") -> "Points":
        taken = [Term(term.label, -term.amount) for term in other.terms if term.amount]
        return Points((*self.terms, *taken))

    @property
    def total(self) -> int:
        return total(self.terms)


@dataclass(frozen=True, slots=True)
class Damage:
    points: Points
    amount: int
    """The vaillance that it takes, which is more than the points if they fall below the least."""


@dataclass(frozen=True, slots=True)
class Wound:
    victim: Name
    damage: Damage
    is_friendly_fire: bool = False
