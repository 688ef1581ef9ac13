"""A roll against a number or against another roll, and what follows from it as it stands."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from app.cached import cached_property
from app.dice.die import numbered
from app.games.ruines.attempt import Attempt, Victim, nonzero
from app.games.ruines.feats import Feat
from app.games.ruines.vaillance import sheet_cost
from app.rules.draft import Draft
from app.rules.effects import wear_off
from app.rules.play import Landed, Play, Verdict
from app.world.text import Name, Term, Text, total

D12 = numbered(12)


class Outcome(StrEnum):
    WIN = "win"
    TIE = "tie"
    LOSE = "lose"


@dataclass(frozen=True)
class Throw:
    """An attempt once its die has landed, with whatever has been spent on it since."""

    of: Attempt
    die: Landed[int]
    boost: int = 0
    aid: int = 0
    rerolled: bool = False
    destiny_spent: int = 0
    feats_bought: int = 0
    tactical: bool = False
    feats: tuple[Feat, ...] = ()

    @property
    def terms(self) -> tuple[Term, ...]:
        if not (self.of.flawed or self.boost or self.aid):
            return self.of.terms
        later = (
            Term(Text("ruines.term.flaw"), self.of.numbers.flaw * self.of.flawed),
            Term(Text("ruines.term.destiny"), self.boost),
            Term(Text("ruines.term.aid"), self.aid),
        )
        return self.of.terms + nonzero(later)

    @cached_property
    def total(self) -> int:
        return self.die.face + total(self.terms)

    @property
    def destiny(self) -> int:
        return 0 if self.of.flawed else self.of.reserves.destiny - self.destiny_spent

    @property
    def feats_owed(self) -> int:
        predicted = self.die.face in self.of.prediction
        return predicted + self.feats_bought + self.tactical - len(self.feats)


@dataclass(frozen=True, slots=True)
class Bar:
    """A number to reach: a difficulty, a bare score, or a defence that must be exceeded."""

    total: int
    label: Text
    rule: str
    must_exceed: bool = False


@dataclass(frozen=True, slots=True)
class Blow:
    victim: Name
    terms: tuple[Term, ...]
    amount: int
    stray: bool = False


@dataclass(frozen=True, slots=True)
class Contest:
    actor: Throw
    rival: Throw | Bar
    stake: int = 1
    levelled: bool = False
    """The loser has paid to bring the margin to 0, or past a number that must be exceeded."""
    graded: bool = False
    """The margin is what is won: every point of it counts, and 0 is worth nothing."""
    passing_counts: bool = False
    """Graded as it is, a margin of 0 still wins something."""
    costly: bool = False
    """A negative margin is lost as vaillance."""
    actor_wins_ties: bool = False

    @property
    def throws(self) -> tuple[Throw, ...]:
        return (self.actor, self.rival) if isinstance(self.rival, Throw) else (self.actor,)

    def against(self, throw: Throw) -> Throw | Bar:
        return self.rival if throw.of is self.actor.of else self.actor

    def margin(self, throw: Throw) -> int:
        if self.levelled:
            return self._least_margin
        return (throw.total - self.against(throw).total) * self.stake

    def shortfall(self, throw: Throw) -> int:
        """What it takes to surpass oneself."""
        return self._least_margin - self.margin(throw)

    def outcome(self, throw: Throw) -> Outcome:
        if margin := self.margin(throw):
            return Outcome.WIN if margin > 0 else Outcome.LOSE
        if self.actor_wins_ties:
            return Outcome.WIN if throw.of is self.actor.of else Outcome.LOSE
        if isinstance(self.rival, Throw):
            return Outcome.TIE
        return Outcome.LOSE if self.rival.must_exceed else Outcome.WIN

    @property
    def next_stake(self) -> int:
        """A tie raises the stake, and anything else settles it."""
        return self.stake + 1 if self.outcome(self.actor) is Outcome.TIE else 1

    def blows(self) -> Iterator[Blow]:
        for throw in self.throws:
            if strike := throw.of.strike:
                if self.outcome(throw) is Outcome.WIN and not throw.tactical:
                    feats = (Term(feat.name, feat.damage) for feat in throw.feats)
                    yield self._blow(throw, strike.victim, (*strike.damage, *feats))
                elif self.margin(throw) < 0 and strike.bystander:
                    yield self._blow(throw, strike.bystander, strike.stray_damage)

    def damage_to(self, character: str) -> int:
        return sum(blow.amount for blow in self.blows() if blow.victim.character == character)

    def toll(self, throw: Throw) -> int:
        """The vaillance that its thrower loses if the result stands."""
        return max(0, -self.margin(throw)) if self.costly else self.damage_to(throw.of.id)

    def verdict(self, throw: Throw) -> Verdict:
        strike = throw.of.strike
        outcome = self.outcome(throw)
        won = outcome is Outcome.WIN
        damage = self.damage_to(strike.victim.name.character) if strike and won else 0
        return Verdict(outcome, self.margin(throw), damage)

    def with_throw(self, throw: Throw, **fields: Any) -> "Contest":
        """The contest as it would be if one throw were changed."""
        if throw.of is self.actor.of:
            return replace(self, actor=replace(throw, **fields))
        return replace(self, rival=replace(throw, **fields))

    def current(self, throw: Throw) -> Throw:
        return next(now for now in self.throws if now.of is throw.of)

    @property
    def _least_margin(self) -> int:
        return int(isinstance(self.rival, Bar) and self.rival.must_exceed)

    def _blow(self, throw: Throw, victim: Victim, damage: tuple[Term, ...]) -> Blow:
        """Margin + weapon − protection, and never less than 1."""
        guards = (t for t in self.throws if t.of.id == victim.name.character)
        parries = (Term(feat.name, feat.protection) for t in guards for feat in t.feats)
        protection = (Term(term.label, -term.amount) for term in (*victim.protection, *parries))
        margin = Term(Text("ruines.term.margin"), abs(self.margin(throw)))
        terms = (margin, *nonzero((*damage, *protection)))
        amount = max(throw.of.numbers.least_damage, total(terms))
        return Blow(victim.name, terms, amount, stray=self.margin(throw) < 0)


def throw(play: Play, key: str, attempt: Attempt) -> Throw:
    landed = play.roll(key, D12, by=attempt.id)
    play.at_once(f"{key}.thrown", _on_throw, attempt)
    return Throw(attempt, landed)


def _on_throw(draft: Draft, attempt: Attempt) -> None:
    for effect in draft.campaign.effects_on(attempt.id):
        if effect.id in attempt.fleeting:
            wear_off(draft, effect)
    if attempt.flawed:
        gain = attempt.numbers.flaw_destiny
        draft.pay(sheet_cost(attempt.id, "destiny", -gain))
        told = Text("ruines.flaw-played", name=attempt.name, n=gain)
        draft.note(told, rule="ruines.flaw", icon="star")
