"""Drawing a point of power from the ether, at a rest."""

from app.games.ruines.attempt import Rolled
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls import Trial, difficulty_bar, passes
from app.games.ruines.sheet import HeroSheet, sheet_of, write
from app.games.ruines.skills import Skill
from app.games.ruines.telling import title
from app.games.ruines.turn import require_standing
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict
from app.world.text import Text


def meditate(play: Play, trial: Trial) -> None:
    if passes(play, trial):
        play.at_end(_regain_power, trial.attempt.id)


class Meditate(Rolled[Trial]):
    type = "ruines.meditate"
    inputs = Trial
    rule = staticmethod(meditate)

    def run(self, draft: Draft) -> Trial:
        campaign, hero = draft.campaign, draft.character(self.character)
        if not lacks_power(hero):
            raise Conflict("ruines.power-full", name=hero.named)
        require_standing(draft, hero)
        hindrance = obstacle(campaign, hero)
        draft.require(not hindrance, hindrance, self.type, name=hero.named)
        write(draft, hero.id, meditated_on=campaign.setup.day)
        own = self.attempt_by(draft, hero, Skill.ETHER)
        told = title("ruines.title.meditate", self.type, "moon", name=hero.named)
        return Trial(told, own, difficulty_bar(difficulty_of(campaign, hero), self.type))


def difficulty_of(campaign: Campaign, hero: Character) -> int:
    return numbers_of(campaign).meditation_per_power * sheet_of(hero).power


def lacks_power(one: Character) -> bool:
    sheet = sheet_of(one)
    return isinstance(sheet, HeroSheet) and sheet.power < sheet.power_max


def obstacle(campaign: Campaign, hero: Character) -> str:
    """The code of the refusal, or nothing when the time is right."""
    sheet, today = HeroSheet.model_validate(hero.sheet), campaign.setup.day
    if sheet.meditated_on == today:
        return "ruines.meditated"
    return "ruines.not-resting" if sheet.rested_on != today or campaign.fight else ""


def _regain_power(draft: Draft, id: str) -> None:
    if lacks_power(hero := draft.character(id)):
        before = sheet_of(hero).power
        write(draft, id, power=before + 1)
        told = Text("ruines.power-back", name=hero.named, before=before, after=before + 1)
        draft.note(told, rule="ruines.meditate", icon="flame")
