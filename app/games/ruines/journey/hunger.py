"""What missed meals cost, at the end of a stage."""

from app.games.ruines.attempt import Rolled
from app.games.ruines.journey.party import hero_sheet, hungry, roller
from app.games.ruines.journey.stages import move_on
from app.games.ruines.journey.state import Phase, at_step, is_at, is_rolling
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls import Trial, difficulty_bar, losses
from app.games.ruines.sheet import write
from app.games.ruines.skills import Skill
from app.games.ruines.telling import title
from app.games.ruines.vaillance import wound
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict


def hunger_difficulty(campaign: Campaign, hero: Character) -> int:
    return numbers_of(campaign).hunger_difficulty + hero_sheet(hero).food_lacking


def go_hungry(play: Play, trial: Trial) -> None:
    play.at_end(_starve, trial.attempt.id, losses(play, trial))


def _starve(draft: Draft, hero: str, loss: int) -> None:
    if not is_at(draft.campaign, Phase.HUNGER):
        return
    if loss:
        wound(draft, hero, loss)
    write(draft, hero, food_lacking=0)
    if not hungry(draft.campaign) and not is_rolling(draft.campaign):
        move_on(draft)


class Hunger(Rolled[Trial]):
    """The stage is over when the last hungry hero has rolled."""

    type = "ruines.hunger"
    inputs = Trial
    rule = staticmethod(go_hungry)

    def run(self, draft: Draft) -> Trial:
        at_step(draft, Phase.HUNGER, alone=False)
        campaign, hero = draft.campaign, roller(draft, self.character)
        if hero not in hungry(campaign):
            raise Conflict("ruines.not-hungry", name=hero.named)
        own = self.attempt_by(draft, hero, Skill.ENDURANCE, free=True)
        told = title("ruines.title.hunger", self.type, "drop", name=hero.named)
        return Trial(told, own, difficulty_bar(hunger_difficulty(campaign, hero), self.type))
