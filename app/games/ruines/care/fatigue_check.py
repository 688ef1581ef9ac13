"""The check against fatigue. Its penalty is in `conditions/penalties/fatigue.py`."""

from typing import Literal

from app.games.ruines.care import narration
from app.games.ruines.numbers import Numbers
from app.games.ruines.rolls.check import Trial, check
from app.games.ruines.rolls.rolling import RollingAction
from app.games.ruines.rolls.values.difficulty import difficulty_of
from app.games.ruines.sheet import sheet_of
from app.games.ruines.skills import Skill
from app.games.ruines.turn import require_standing
from app.games.ruines.upgrades import bar_to_difficulty
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.entity import MAX_COUNT
from app.world.text import Text


def resist_fatigue(play: Play, trial: Trial) -> None:
    """Page 32."""
    if not check(play, trial).succeeds:
        play.at_end(_gain_a_level, trial.attempt.id)


def fatigue_difficulty(numbers: Numbers, checks_made: int) -> int:
    """Page 32. 7, then 10, then 13."""
    # Ruling: the count starts again after a rest.
    return numbers.first_fatigue_difficulty + checks_made * numbers.fatigue_step


def _gain_a_level(draft: Draft, id: str) -> None:
    one = draft.character(id)
    draft.write_sheet(id, fatigue=min(MAX_COUNT, sheet_of(one).fatigue + 1))
    draft.say(narration.tires(one.named))


class FatigueCheck(RollingAction[Trial]):
    """Rolls against fatigue. It takes no action, and `roll.call` can ask for it."""

    type = "ruines.fatigue"
    inputs = Trial
    upgrades = (bar_to_difficulty,)
    rule = staticmethod(resist_fatigue)

    skill: Literal["endurance", "determination"] = "endurance"
    """Endurance after an effort of the body, Détermination after one of the mind."""

    def summary(self, campaign: Campaign) -> Text:
        return narration.fatigue_summary(Skill(self.skill))

    def run(self, draft: Draft) -> Trial:
        one = draft.character(self.character)
        require_standing(draft, one)
        made = sheet_of(one).fatigue_checks
        draft.write_sheet(one.id, fatigue_checks=min(MAX_COUNT, made + 1))
        attempt = self.attempt_by(draft, one, Skill(self.skill), free=True)
        difficulty = difficulty_of(fatigue_difficulty(attempt.numbers, made), self.type)
        return Trial(narration.fatigue_check_begins(one.named), attempt, difficulty)
