"""Exact odds, found by running a rule over every face of every die that it rolls."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import product
from operator import add
from typing import Any

from app.dice.die import Die, F, summed
from app.rules.play import Handful, Intent, Landed, Legend, P, Play, Pooled, T, Verdict
from app.world.campaign import Campaign
from app.world.line import Line
from app.world.text import Words
from app.world.waiting.question import Answer, Prompt

MAX_RUNS = 5000
"""Past this many ways for the dice to fall, the action is offered without odds."""
MOST_BARS = 48


@dataclass(frozen=True, slots=True)
class NamedOutcome:
    name: str
    label: Words
    is_success: bool


@dataclass(frozen=True)
class Odds:
    chances: Mapping[Verdict, Fraction]
    outcomes: tuple[NamedOutcome, ...] = ()
    """For an action with outcomes of its own, and not those of its game."""

    @property
    def success(self) -> Fraction:
        """The one figure for a button."""
        names = [each.name for each in self.outcomes if each.is_success]
        return self.of(*names) if self.outcomes else self.of("win")

    def of(self, *outcomes: str) -> Fraction:
        matching = [odds for verdict, odds in self.chances.items() if verdict.outcome in outcomes]
        return reduce(add, matching) if matching else Fraction()

    def damage_range(self, outcome: str) -> tuple[int, int] | None:
        dealt = [v.damage for v in self.chances if v.outcome == outcome and v.damage]
        return (min(dealt), max(dealt)) if dealt else None

    def by_margin(self) -> list[tuple[int, str, Fraction]]:
        """Each margin with its outcome and its chance, from the worst to the best.

        Too many to draw are counted in bands, each under its highest margin.
        """
        band = math.ceil(len({verdict.margin for verdict in self.chances}) / MOST_BARS)
        sums: dict[tuple[int, str], Fraction] = defaultdict(Fraction)
        for verdict, odds in self.chances.items():
            sums[math.ceil(verdict.margin / band) * band, verdict.outcome] += odds
        return [(margin, outcome, odds) for (margin, outcome), odds in sorted(sums.items())]


def enumerated(rule: Callable[[Play, Any], None], inputs: Hashable) -> Odds | None:
    """None if the rule concludes nothing, or if there are too many cases to go through."""
    chances: dict[Verdict, Fraction] = {}
    untried: list[tuple[int, ...]] = [()]
    cases: _Cases = {}
    for _ in range(MAX_RUNS):
        trial = _Trial(untried.pop(), untried, cases)
        try:
            rule(trial, inputs)
        except _Concluded as concluded:
            for verdict, weight in concluded.cases:
                chance, earlier = Fraction(trial.ways * weight, trial.out_of), chances.get(verdict)
                chances[verdict] = earlier + chance if earlier else chance
        else:
            return None
        if not untried:
            return Odds(chances)
    return None


odds_of = lru_cache(maxsize=2048)(enumerated)

_Cases = dict[tuple[int, ...], tuple[Sequence[tuple[Any, int]], int]]
"""Those of `Play.grouped` and their total weight, by the path that leads to them."""


class _Concluded(Exception):
    def __init__(self, cases: Sequence[tuple[Verdict, int]]) -> None:
        self.cases = cases


class SilentPlay(Play):
    """It takes each default, and says and changes nothing. Its dice are for a subclass."""

    spending = False

    def ask(self, key: str, prompt: Prompt) -> Answer:
        return default_answer(prompt)

    def look(self, key: str, read: Callable[[Campaign], int | None]) -> int | None:
        return None

    def say(self, *lines: Line) -> None:
        pass

    def at_once(self, key: str, intent: Intent[P], *args: P.args, **kwargs: P.kwargs) -> None:
        pass

    def at_end(self, intent: Intent[P], *args: P.args, **kwargs: P.kwargs) -> None:
        pass


class _Trial(SilentPlay):
    """One way for the dice to fall. A die beyond its path shows its first face."""

    def __init__(
        self, path: tuple[int, ...], untried: list[tuple[int, ...]], cases: _Cases
    ) -> None:
        self.path, self.untried, self.cases = path, untried, cases
        self.rolled = 0
        self.pairing = False
        self.paired: Any = None
        self.ways = self.out_of = 1

    def opposing(self, branches: Iterable[Callable[[], T]]) -> list[T]:
        sides = list(branches)
        self.pairing = len(sides) == 2
        return self.together(sides)

    def clash(self, sides: int, one: Handful, other: Handful) -> tuple[Pooled, Pooled]:
        """Taking a die away is adding its opposite face, less a constant: so one sum is drawn."""
        both = summed(one.count + other.count, sides)
        gap = self._draw(both.weights, both.size) - other.count * (sides + 1)
        theirs = max(other.count, one.count - gap)
        return Pooled(theirs + gap), Pooled(theirs)

    def roll(self, key: str, die: Die[F], by: str = "", legend: Legend | None = None) -> Landed[F]:
        if self.paired is not None:
            face, self.paired = self.paired, None
        elif self.pairing:
            (face, self.paired), self.pairing = self._draw(_pairs_by_gap(die), die.size**2), False
        else:
            face = self._draw(die.weights, die.size)
        return Landed(face)

    def grouped(self, throw: Callable[[], T], cases: Callable[[], Sequence[tuple[T, int]]]) -> T:
        if (so_far := self.path[: self.rolled]) not in self.cases:
            found = cases()
            self.cases[so_far] = found, sum(weight for _, weight in found)
        drawn: T = self._draw(*self.cases[so_far])
        return drawn

    def _draw(self, weights: Sequence[tuple[Any, int]], size: int) -> Any:
        if self.rolled == len(self.path):
            self.untried += ((*self.path, index) for index in range(1, len(weights)))
            self.path += (0,)
        face, weight = weights[self.path[self.rolled]]
        self.rolled += 1
        self.ways *= weight
        self.out_of *= size
        return face

    def conclude(self, verdict: Verdict) -> None:
        raise _Concluded(((verdict, 1),))

    def conclude_among(self, cases: Callable[[], Sequence[tuple[Verdict, int]]]) -> None:
        found = cases()
        self.out_of *= sum(weight for _, weight in found)
        raise _Concluded(found)


@lru_cache(maxsize=64)
def _pairs_by_gap(die: Die[int]) -> tuple[tuple[tuple[int, int], int], ...]:
    """One pair of faces for each gap, with the weight of all the pairs that have that gap."""
    pairs: dict[int, tuple[int, int]] = {}
    weights = Counter[int]()
    for (one, one_weight), (other, other_weight) in product(die.weights, repeat=2):
        pairs.setdefault(one - other, (one, other))
        weights[one - other] += one_weight * other_weight
    return tuple((pairs[gap], weight) for gap, weight in weights.items())


def default_answer(prompt: Prompt) -> Answer:
    option = prompt.default
    return Answer(option.id, shares={share.id: share.default for share in option.shares})
