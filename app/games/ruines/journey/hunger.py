"""Faim: what missed meals cost, at the end of a stage."""

from app.games.ruines.conditions.vaillance.wounds import wound
from app.games.ruines.journey import narration
from app.games.ruines.journey.party import hero_sheet, hungry, standing_traveller
from app.games.ruines.journey.stages import move_on
from app.games.ruines.journey.state import Phase, at_step, is_at, is_rolling
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.check import Trial, check
from app.games.ruines.rolls.rolling import RollingAction
from app.games.ruines.rolls.values.contest import Contest
from app.games.ruines.rolls.values.difficulty import difficulty_of
from app.games.ruines.rolls.values.skill_roll import SkillRoll
from app.games.ruines.skills import Skill
from app.games.ruines.upgrades import bar_to_difficulty
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict


def hunger(play: Play, trial: Trial) -> None:
    """Page 21. A check of Endurance."""
    result = check(play, trial, AgainstHunger)
    play.at_end(_lose_vaillance, trial.attempt.id, result.vaillance_lost(result.actor))


def hunger_difficulty(campaign: Campaign, hero: Character) -> int:
    """Pages 17 and 19. 10, and one more for each point of food that was lacking."""
    return numbers_of(campaign).hunger_difficulty + hero_sheet(hero).food_lacking


class AgainstHunger(Contest):
    def vaillance_lost(self, side: SkillRoll) -> int:
        """Page 21. A negative margin is lost as vaillance."""
        return max(0, -self.margin_of(side))

    def is_worth_surpassing(self, side: SkillRoll) -> bool:
        """Failing costs the same, unless it takes the last point: exhausted beats dying."""
        reserves = side.attempt.reserves
        return self.vaillance_lost(side) >= max(1, reserves.vaillance + reserves.temporary)


def _lose_vaillance(draft: Draft, hero: str, loss: int) -> None:
    if not is_at(draft.campaign, Phase.HUNGER):
        return
    if loss:
        wound(draft, hero, loss)
    draft.write_sheet(hero, food_lacking=0)
    if not hungry(draft.campaign) and not is_rolling(draft.campaign):
        move_on(draft)


class Hunger(RollingAction[Trial]):
    """A hero who went short of food rolls Endurance. The stage ends when the last has rolled."""

    type = "ruines.hunger"
    inputs = Trial
    upgrades = (bar_to_difficulty,)
    rule = staticmethod(hunger)

    def run(self, draft: Draft) -> Trial:
        at_step(draft, Phase.HUNGER, alone=False)
        campaign, hero = draft.campaign, standing_traveller(draft, self.character)
        if hero not in hungry(campaign):
            raise Conflict("ruines.not-hungry", name=hero.named)
        attempt = self.attempt_by(draft, hero, Skill.ENDURANCE, free=True)
        difficulty = difficulty_of(hunger_difficulty(campaign, hero), self.type)
        return Trial(narration.hunger_begins(hero.named), attempt, difficulty)
