"""What missed meals cost, at the end of a stage."""

from app.games.ruines.attempt import Flaw, attempt, by_gm, declared_flaw
from app.games.ruines.journey.margin import margin_of
from app.games.ruines.journey.party import hero_sheet, hungry, roller
from app.games.ruines.journey.stages import move_on
from app.games.ruines.journey.state import Phase, at_step, is_at, is_rolling
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls import Trial, difficulty_bar
from app.games.ruines.sheet import write
from app.games.ruines.skills import Skill
from app.games.ruines.telling import title
from app.games.ruines.vaillance import wound
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Amount
from app.world.refusal import Conflict


def hunger_difficulty(campaign: Campaign, hero: Character) -> int:
    return numbers_of(campaign).hunger_difficulty + hero_sheet(hero).food_lacking


def go_hungry(play: Play, trial: Trial) -> None:
    play.at_end(_starve, trial.attempt.id, max(0, -margin_of(play, trial, costly=True)))


def _starve(draft: Draft, hero: str, loss: int) -> None:
    if not is_at(draft.campaign, Phase.HUNGER):
        return
    if loss:
        wound(draft, hero, loss)
    write(draft, hero, food_lacking=0)
    if not hungry(draft.campaign) and not is_rolling(draft.campaign):
        move_on(draft)


class Hunger(Action[Trial]):
    """The stage is over when the last hungry hero has rolled."""

    type = "ruines.hunger"
    gm_fields = ("modifier",)
    inputs = Trial
    rule = staticmethod(go_hungry)

    flaw: Flaw = 0
    modifier: Amount = 0

    def run(self, draft: Draft) -> Trial:
        at_step(draft, Phase.HUNGER, alone=False)
        campaign, hero = draft.campaign, roller(draft, self.character)
        if hero not in hungry(campaign):
            raise Conflict("ruines.not-hungry", name=hero.named)
        flaw = declared_flaw(draft, hero, self.flaw)
        own = attempt(campaign, hero, Skill.ENDURANCE, by_gm(self.modifier), flaw=flaw)
        told = title("ruines.title.hunger", self.type, "drop", name=hero.named)
        return Trial(told, own, difficulty_bar(hunger_difficulty(campaign, hero), self.type))
