"""The roll against fatigue, which gets harder each time until the next rest."""

from typing import Literal

from app.games.ruines.attempt import Flaw, attempt, by_gm, declared_flaw
from app.games.ruines.chances.settle import settle
from app.games.ruines.contest import Contest, Outcome, throw
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls import Trial, difficulty_bar
from app.games.ruines.sheet import sheet_of, write
from app.games.ruines.skills import Skill
from app.games.ruines.telling import title
from app.games.ruines.turn import require_standing
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.entity import MAX_COUNT, Amount
from app.world.text import Text


def resist_fatigue(play: Play, trial: Trial) -> None:
    play.say(trial.title)
    contest = Contest(throw(play, "fatigue", trial.attempt), trial.bar)
    play.conclude(contest.verdict(contest.actor))
    contest = settle(play, contest, "fatigue")
    if contest.outcome(contest.actor) is Outcome.LOSE:
        play.at_end(_tire, trial.attempt.id)


class FatigueCheck(Action[Trial]):
    """Endurance after an effort of the body, Détermination after one of the mind."""

    type = "ruines.fatigue"
    gm_fields = ("modifier",)
    inputs = Trial
    rule = staticmethod(resist_fatigue)

    skill: Literal["endurance", "determination"] = "endurance"
    flaw: Flaw = 0
    modifier: Amount = 0

    def summary(self, campaign: Campaign) -> Text:
        return Text("ruines.because", what=Text("ruines.do.fatigue"), why=Skill(self.skill).label)

    def run(self, draft: Draft) -> Trial:
        one, numbers = draft.character(self.character), numbers_of(draft.campaign)
        require_standing(draft, one)
        made = sheet_of(one).fatigue_checks
        write(draft, one.id, fatigue_checks=min(MAX_COUNT, made + 1))
        flaw = declared_flaw(draft, one, self.flaw)
        own = attempt(draft.campaign, one, Skill(self.skill), by_gm(self.modifier), flaw=flaw)
        difficulty = numbers.first_fatigue_difficulty + made * numbers.fatigue_step
        told = title("ruines.title.fatigue", self.type, "moon", name=one.named)
        return Trial(told, own, difficulty_bar(difficulty, self.type))


def _tire(draft: Draft, id: str) -> None:
    one = draft.character(id)
    write(draft, id, fatigue=min(MAX_COUNT, sheet_of(one).fatigue + 1))
    draft.note(Text("ruines.tires", name=one.named), rule="ruines.fatigue", icon="moon")
