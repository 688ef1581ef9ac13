"""Jet simple."""

from dataclasses import dataclass

from app.games.ruines.rolls import narration
from app.games.ruines.rolls.rolling import AnySkill, roll_skill
from app.games.ruines.rolls.spending.after_roll import spend_after_roll
from app.games.ruines.rolls.values.attempt import Attempt
from app.games.ruines.rolls.values.contest import Contest
from app.games.ruines.rolls.values.difficulty import Difficulty, difficulty_of
from app.games.ruines.rolls.values.skill_roll import SkillRoll
from app.games.ruines.sheet import Score
from app.games.ruines.upgrades import bar_to_difficulty
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.line import Line
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class Trial:
    title: Line
    attempt: Attempt
    difficulty: Difficulty


def check(play: Play, trial: Trial, read_as: type[Contest] = Contest) -> Contest:
    """Page 11. The margin is die + skill - difficulty, in `values/contest.py`."""
    play.say(trial.title)
    roll = roll_skill(play, "check", trial.attempt)
    result = read_as(roll, trial.difficulty)
    play.conclude(result.verdict(roll))
    result = spend_after_roll(play, result, "check")
    play.settle(result.succeeds)
    return result


def plain_check(play: Play, trial: Trial) -> None:
    """The table decides what follows from it."""
    check(play, trial)


def margin_won(play: Play, trial: Trial) -> int:
    """A check that is worth its margin, and nothing on a failure."""
    return max(0, check(play, trial, ForItsMargin).margin)


class ForItsMargin(Contest):
    """Every point counts, even after a success, and a margin of 0 is worth nothing."""

    def is_worth_improving(self, side: SkillRoll) -> bool:
        return True

    def is_worth_surpassing(self, side: SkillRoll) -> bool:
        return False


class Check(AnySkill[Trial]):
    """Rolls a skill against a difficulty. A margin of 0 or more succeeds."""

    type = "ruines.check"
    inputs = Trial
    upgrades = (bar_to_difficulty,)
    rule = staticmethod(plain_check)

    difficulty: Score = 10

    def summary(self, campaign: Campaign) -> Text:
        return narration.check_summary(self.skill, self.difficulty)

    def run(self, draft: Draft) -> Trial:
        roller = draft.character(self.character)
        self.begin(draft, roller)
        attempt = self.attempt_by(draft, roller, self.skill, free=self.free)
        return Trial(narration.check_begins(attempt), attempt, difficulty_of(self.difficulty))
