"""The roll against fatigue, which gets harder each time until the next rest."""

from typing import Literal

from app.games.ruines.attempt import Rolled
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls import Trial, difficulty_bar, passes
from app.games.ruines.sheet import sheet_of, write
from app.games.ruines.skills import Skill
from app.games.ruines.telling import title
from app.games.ruines.turn import require_standing
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.entity import MAX_COUNT
from app.world.text import Text


def resist_fatigue(play: Play, trial: Trial) -> None:
    if not passes(play, trial):
        play.at_end(_tire, trial.attempt.id)


class FatigueCheck(Rolled[Trial]):
    """Endurance after an effort of the body, Détermination after one of the mind."""

    type = "ruines.fatigue"
    inputs = Trial
    rule = staticmethod(resist_fatigue)

    skill: Literal["endurance", "determination"] = "endurance"

    def summary(self, campaign: Campaign) -> Text:
        return Text("ruines.because", what=Text("ruines.do.fatigue"), why=Skill(self.skill).label)

    def run(self, draft: Draft) -> Trial:
        one, numbers = draft.character(self.character), numbers_of(draft.campaign)
        require_standing(draft, one)
        made = sheet_of(one).fatigue_checks
        write(draft, one.id, fatigue_checks=min(MAX_COUNT, made + 1))
        own = self.attempt_by(draft, one, Skill(self.skill), free=True)
        difficulty = numbers.first_fatigue_difficulty + made * numbers.fatigue_step
        told = title("ruines.title.fatigue", self.type, "moon", name=one.named)
        return Trial(told, own, difficulty_bar(difficulty, self.type))


def _tire(draft: Draft, id: str) -> None:
    one = draft.character(id)
    write(draft, id, fatigue=min(MAX_COUNT, sheet_of(one).fatigue + 1))
    draft.note(Text("ruines.tires", name=one.named), rule="ruines.fatigue", icon="moon")
