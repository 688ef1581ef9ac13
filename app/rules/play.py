"""All that a rule can do. The same rule is played at the table and enumerated for its odds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Concatenate, Generic, ParamSpec, TypeVar

from app.dice.die import Die, F, summed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.line import Line
from app.world.text import Text
from app.world.waiting.question import Answer, Prompt

P = ParamSpec("P")
T = TypeVar("T")
Intent = Callable[Concatenate[Draft, P], object]
"""A result, such as "wound 5". It is applied to the campaign as it is then, not as it was."""


@dataclass(frozen=True, slots=True)
class Landed(Generic[F]):
    face: F
    typed: bool = False


@dataclass(frozen=True, slots=True)
class Handful:
    """Dice that one side rolls together, and sums."""

    key: str
    count: int
    by: str = ""


@dataclass(frozen=True, slots=True)
class Pooled:
    total: int
    faces: tuple[int, ...] = ()
    """Unknown to the odds, and when the sum of physical dice was typed in."""


@dataclass(frozen=True, slots=True)
class Legend:
    """What a die and its faces are called, when their numbers stand for something else."""

    name: Text
    faces: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class Verdict:
    """How an action turned out for the character who took it."""

    outcome: str
    margin: int = 0
    damage: int = 0


class Play(ABC):
    """A key names a die, a question or a change within its action, and is stored with it."""

    spending: bool
    """False while odds are worked out: they assume that nothing is spent after the roll."""

    @abstractmethod
    def roll(self, key: str, die: Die[F], by: str = "", legend: Legend | None = None) -> Landed[F]:
        """The recorded face, or a new one. It may stop to ask `by` for a physical die."""

    def pool(self, key: str, count: int, sides: int, by: str = "") -> Pooled:
        """Dice of which only the sum matters. The odds go through each sum once."""
        return Pooled(self.roll(key, summed(count, sides), by).face)

    def grouped(self, throw: Callable[[], T], cases: Callable[[], Sequence[tuple[T, int]]]) -> T:
        """What `throw` gives, for dice that are too many to go through face by face.

        The odds go through the `cases` instead: each result that matters, with its weight.
        """
        return throw()

    @abstractmethod
    def ask(self, key: str, prompt: Prompt) -> Answer:
        """The recorded answer, paid for. Without one, it stops the rule with the question."""

    @abstractmethod
    def look(self, key: str, read: Callable[[Campaign], int | None]) -> int | None:
        """What `read` finds in the campaign when this is first reached. Odds assume nothing."""

    def together(self, branches: Iterable[Callable[[], T]]) -> list[T]:
        """Runs independent branches, so that their questions are all asked at once."""
        return [branch() for branch in branches]

    def opposing(self, branches: Iterable[Callable[[], T]]) -> list[T]:
        """`together`, for sides that each roll the same die, of which only the gap matters.

        The odds then go through each gap once, instead of through each pair of faces.
        """
        return self.together(branches)

    def clash(self, sides: int, one: Handful, other: Handful) -> tuple[Pooled, Pooled]:
        """Rolls two handfuls, of which only the gap between the sums matters.

        The odds then go through each gap once, however many dice there are.
        """

        def throw(hand: Handful) -> Pooled:
            return self.pool(hand.key, hand.count, sides, hand.by) if hand.count else Pooled(0)

        ours, theirs = self.together(partial(throw, hand) for hand in (one, other))
        return ours, theirs

    @abstractmethod
    def say(self, *lines: Line) -> None:
        """Tells the table, once, however often the rule is run."""

    @abstractmethod
    def at_once(self, key: str, intent: Intent[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """Applies an intent the first time that it is reached: others see it during a pause."""

    @abstractmethod
    def at_end(self, intent: Intent[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """Applies an intent when the rule has run to its end."""

    @abstractmethod
    def conclude(self, verdict: Verdict) -> None:
        """States what the odds are the odds of. They look no further."""

    def settle(self, succeeds: bool) -> None:
        """States whether the roll has succeeded in the end, for a save to read.

        Without it, a roll succeeds if it has concluded with "win". A rule needs it if something can
        still be spent after `conclude`, or if its outcomes have other names.
        """
        return

    def conclude_among(self, cases: Callable[[], Sequence[tuple[Verdict, int]]]) -> None:
        """Before the dice that settle it: the odds count each verdict by its weight, in one run."""
        return
