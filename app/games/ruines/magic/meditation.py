"""Récupération des points de pouvoir."""

from app.games.ruines.magic import narration
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.check import Trial, check
from app.games.ruines.rolls.rolling import RollingAction
from app.games.ruines.rolls.values.difficulty import difficulty_of
from app.games.ruines.sheet import HeroSheet, sheet_of
from app.games.ruines.skills import Skill
from app.games.ruines.turn import require_standing
from app.games.ruines.upgrades import bar_to_difficulty
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict


def meditate(play: Play, trial: Trial) -> None:
    """Page 36. A check of Éther."""
    if check(play, trial).succeeds:
        play.at_end(_regain_a_point, trial.attempt.id)


def meditation_difficulty(campaign: Campaign, hero: Character) -> int:
    """Page 36. 4 times the power that the hero has left."""
    return numbers_of(campaign).meditation_per_power * sheet_of(hero).power


def meditation_refusal(campaign: Campaign, hero: Character) -> str:
    """Page 36. Once a day, at a rest. Returns the code of the refusal, or nothing."""
    sheet, today = HeroSheet.model_validate(hero.sheet), campaign.setup.day
    if sheet.meditated_on == today:
        return "ruines.meditated"
    if sheet.rested_on != today or campaign.fight:
        return "ruines.not-resting"
    return ""


def lacks_power(one: Character) -> bool:
    sheet = sheet_of(one)
    return isinstance(sheet, HeroSheet) and sheet.power < sheet.power_max


def _regain_a_point(draft: Draft, id: str) -> None:
    hero = draft.character(id)
    if lacks_power(hero):
        before = sheet_of(hero).power
        draft.write_sheet(id, power=before + 1)
        draft.say(narration.regains_power(hero.named, before, before + 1))


class Meditate(RollingAction[Trial]):
    """Wins back 1 power, with an Éther roll against 4 times the power left.

    It can be tried once a day, after a rest.
    """

    type = "ruines.meditate"
    inputs = Trial
    upgrades = (bar_to_difficulty,)
    rule = staticmethod(meditate)

    def run(self, draft: Draft) -> Trial:
        campaign, hero = draft.campaign, draft.character(self.character)
        if not lacks_power(hero):
            raise Conflict("ruines.power-full", name=hero.named)
        require_standing(draft, hero)
        refusal = meditation_refusal(campaign, hero)
        draft.require(not refusal, refusal, self.type, name=hero.named)
        draft.write_sheet(hero.id, meditated_on=campaign.setup.day)
        attempt = self.attempt_by(draft, hero, Skill.ETHER)
        difficulty = difficulty_of(meditation_difficulty(campaign, hero), self.type)
        return Trial(narration.meditation_begins(hero.named), attempt, difficulty)
