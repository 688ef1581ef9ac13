"""What the rule of an attack reads: the attack before its dice, and its rolls after."""

from collections.abc import Callable
from dataclasses import dataclass

from app.games.ruines import labels
from app.games.ruines.numbers import Numbers
from app.games.ruines.rolls.values.attempt import Attempt
from app.games.ruines.rolls.values.contest import Contest, Outcome
from app.games.ruines.rolls.values.difficulty import Difficulty
from app.games.ruines.rolls.values.points import Points, Wound
from app.games.ruines.rolls.values.skill_roll import SkillRoll
from app.games.ruines.skills import Skill
from app.world.line import Line
from app.world.text import Name, Term
from app.world.waiting.question import Cost


@dataclass(frozen=True, slots=True)
class Reaction:
    """One way for the defender to meet the attack. Without an attempt, it does nothing."""

    id: str
    attempt: Attempt | None = None
    costs: tuple[Cost, ...] = ()
    prediction: tuple[int, ...] = ()
    """The faces that it could call, if it spent its manoeuvre."""
    has_flaw: bool = False
    can_aim: bool = False
    """It could spend that manoeuvre on a weak spot instead."""


@dataclass(frozen=True, slots=True)
class Attack:
    title: Line
    attacker: Attempt
    defender: Name
    difficulty: Difficulty
    """What stands in the way if the defender does not roll: a defence score, or its bare score."""
    reactions: tuple[Reaction, ...] = ()
    stake: int = 1
    """What a double or nothing multiplies the margin by."""
    modifier: int = 0
    """The GM's, on the defender's side."""

    @property
    def is_melee(self) -> bool:
        return self.attacker.skill is Skill.COMBAT

    @property
    def meets_a_defence_score(self) -> bool:
        return self.difficulty.must_exceed


@dataclass(slots=True)
class Winner:
    name: Name
    margin: Points
    """Its total less the other side's, times the stake of any double or nothing."""
    weapon: Points
    """Its damage, with any bonus, weak spot or feat."""
    dodged: bool
    gave_up_damage: bool
    """For a tactical manoeuvre."""


@dataclass(slots=True)
class Loser:
    name: Name
    protection: Points
    """With any parry, and against a shot, any cover."""


WoundsRule = Callable[["AttackRolls"], list[Wound]]


@dataclass(frozen=True, slots=True)
class AttackRolls(Contest):
    """The actor is the attacker."""

    wounds_rule: WoundsRule | None = None

    def wounds(self) -> list[Wound]:
        return self.wounds_rule(self) if self.wounds_rule else []

    @property
    def winning_roll(self) -> SkillRoll | None:
        outcome = self.outcome_of(self.actor)
        if outcome is Outcome.WIN:
            return self.actor
        if outcome is Outcome.LOSE and isinstance(self.rival, SkillRoll):
            return self.rival
        return None

    @property
    def winner(self) -> Winner | None:
        roll = self.winning_roll
        if roll is None:
            return None
        strike = roll.attempt.strike
        feats = [Term(feat.name, feat.damage) for feat in roll.feats]
        return Winner(
            roll.name,
            margin=Points((Term(labels.MARGIN, self.margin_of(roll)),)),
            weapon=Points((*strike.damage, *feats) if strike else ()),
            dodged=roll.attempt.skill is Skill.ESQUIVE,
            gave_up_damage=roll.gave_up_damage,
        )

    @property
    def loser(self) -> Loser:
        """Raises `LookupError` unless someone has won with a weapon."""
        roll = self.winning_roll
        if roll is None or roll.attempt.strike is None:
            raise LookupError("Nobody is hit")
        victim, other = roll.attempt.strike.victim, self.against(roll)
        feats = other.feats if isinstance(other, SkillRoll) else ()
        parries = [Term(feat.name, feat.protection) for feat in feats]
        return Loser(victim.name, Points((*victim.protection, *parries)))

    def opponent_of(self, side: SkillRoll) -> str:
        """Only a defender can be without a weapon."""
        strike = side.attempt.strike
        return strike.victim.name.character if strike else self.actor.id

    @property
    def numbers(self) -> Numbers:
        return self.actor.attempt.numbers
