"""A roll against a difficulty or against another roll, and how it stands."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from app.games.ruines.rolls.values.difficulty import Difficulty
from app.games.ruines.rolls.values.points import Wound
from app.games.ruines.rolls.values.skill_roll import SkillRoll
from app.rules.play import Verdict


class Outcome(StrEnum):
    WIN = "win"
    TIE = "tie"
    LOSE = "lose"


@dataclass(frozen=True, slots=True)
class Contest:
    """A rule that reads its rolls in a way of its own has a subclass."""

    actor: SkillRoll
    rival: SkillRoll | Difficulty
    stake: int = 1
    """2 after one double or nothing, 3 after two, and so on."""
    surpassed: bool = False
    """The loser has paid for the whole margin."""

    def margin_of(self, side: SkillRoll) -> int:
        """Pages 11 and 12."""
        if self.surpassed:
            return self._least_margin
        return (side.total - self.against(side).total) * self.stake

    def outcome_of(self, side: SkillRoll) -> Outcome:
        """Pages 11 and 12."""
        margin = self.margin_of(side)
        if margin > 0:
            return Outcome.WIN
        if margin < 0:
            return Outcome.LOSE
        return self.outcome_at_zero(side)

    def outcome_at_zero(self, side: SkillRoll) -> Outcome:
        """A tie against a roll (page 12), a miss on a defence score (30), else a success (11)."""
        if isinstance(self.rival, SkillRoll):
            return Outcome.TIE
        return Outcome.LOSE if self.rival.must_exceed else Outcome.WIN

    @property
    def margin(self) -> int:
        return self.margin_of(self.actor)

    @property
    def succeeds(self) -> bool:
        return self.outcome_of(self.actor) is Outcome.WIN

    @property
    def is_tie(self) -> bool:
        return self.outcome_of(self.actor) is Outcome.TIE

    def verdict(self, side: SkillRoll) -> Verdict:
        """What the odds count."""
        outcome, strike = self.outcome_of(side), side.attempt.strike
        dealt = (
            self.damage_to(strike.victim.name.character) if strike and outcome is Outcome.WIN else 0
        )
        return Verdict(outcome, self.margin_of(side), dealt)

    # What would follow if it ended here, which each choice after the dice shows.

    def wounds(self) -> list[Wound]:
        return []

    def damage_to(self, character: str) -> int:
        return sum(
            each.damage.amount for each in self.wounds() if each.victim.character == character
        )

    def vaillance_lost(self, side: SkillRoll) -> int:
        return self.damage_to(side.id)

    # What is worth spending on.

    def is_worth_improving(self, side: SkillRoll) -> bool:
        return self.outcome_of(side) is not Outcome.WIN or side.attempt.strike is not None

    def is_worth_surpassing(self, side: SkillRoll) -> bool:
        return self.shortfall(side) > 0

    def shortfall(self, side: SkillRoll) -> int:
        """The margin by which it has failed."""
        return self._least_margin - self.margin_of(side)

    @property
    def _least_margin(self) -> int:
        # Ruling: a number that must be exceeded takes one more point to surpass.
        return 1 if isinstance(self.rival, Difficulty) and self.rival.must_exceed else 0

    # Its two sides.

    @property
    def sides(self) -> tuple[SkillRoll, ...]:
        """Those who have rolled."""
        return (self.actor, self.rival) if isinstance(self.rival, SkillRoll) else (self.actor,)

    def is_actor(self, side: SkillRoll) -> bool:
        return side.attempt is self.actor.attempt

    def against(self, side: SkillRoll) -> SkillRoll | Difficulty:
        return self.rival if side.attempt is self.actor.attempt else self.actor

    def changed(self, side: SkillRoll, **fields: Any) -> Self:
        """The contest as it would be with other fields in that side's roll."""
        if self.is_actor(side):
            return replace(self, actor=replace(side, **fields))
        return replace(self, rival=replace(side, **fields))

    def current(self, side: SkillRoll) -> SkillRoll:
        """The same character's roll, as this contest has it."""
        return next(now for now in self.sides if now.attempt is side.attempt)
