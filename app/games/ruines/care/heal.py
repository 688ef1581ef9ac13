"""Soigner."""

from app.games.ruines.care import narration
from app.games.ruines.care.medicine import Medicine, Treatment
from app.games.ruines.character.condition import Condition, is_down
from app.games.ruines.conditions.vaillance.wounds import restore_vaillance
from app.games.ruines.rolls.check import ForItsMargin, check
from app.games.ruines.rolls.values.contest import Contest
from app.games.ruines.rolls.values.skill_roll import SkillRoll
from app.games.ruines.sheet import sheet_of
from app.rules.draft import Draft
from app.rules.effects import has, lift
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Name


def heal(play: Play, treatment: Treatment) -> None:
    """Page 33. The difficulty is the vaillance lost, and the margin is what comes back."""
    is_wounded = treatment.trial.difficulty.total > 0
    result = check(play, treatment.trial, _kind_of_check(is_wounded, treatment.poisoned))
    if is_wounded and result.margin > 0:
        play.at_end(restore_vaillance, treatment.patient.character, result.margin)
    # Ruling: any success also cures every stack of poison.
    if treatment.poisoned and result.succeeds:
        play.at_end(_cure_poison, treatment.patient)


def _kind_of_check(is_wounded: bool, is_poisoned: bool) -> type[Contest]:
    if not is_wounded:
        return Contest
    return ForMarginAndCure if is_poisoned else ForItsMargin


class ForMarginAndCure(Contest):
    """Every point counts, and a margin of 0 still cures the poison."""

    def is_worth_improving(self, side: SkillRoll) -> bool:
        return True


def _cure_poison(draft: Draft, patient: Name) -> None:
    lift(draft, patient.character, Condition.POISONED)
    draft.say(narration.poison_cured(patient))


def vaillance_lost(patient: Character) -> int:
    sheet = sheet_of(patient)
    return max(0, sheet.vaillance_max - sheet.vaillance)


def is_tended(campaign: Campaign, patient: Character) -> bool:
    return sheet_of(patient).tended_on == campaign.setup.day


class Heal(Medicine):
    """Heals the margin of a Médecine roll against the vaillance lost, and cures poison.

    A patient can be treated once a day, or it is refused with `ruines.tended`.
    """

    type = "ruines.heal"
    rule = staticmethod(heal)

    @staticmethod
    def suits(campaign: Campaign, patient: Character) -> bool:
        return vaillance_lost(patient) > 0 or has(campaign, patient.id, Condition.POISONED)

    def difficulty_for(self, campaign: Campaign, patient: Character) -> int:
        return vaillance_lost(patient)

    def admit(self, draft: Draft, patient: Character) -> None:
        """Page 33. Once a day."""
        conscious, name = not is_down(draft.campaign, patient), patient.named
        draft.require(conscious, "ruines.revive-first", "ruines.revive", name=name)
        draft.require(not is_tended(draft.campaign, patient), "ruines.tended", self.type, name=name)
        draft.write_sheet(patient.id, tended_on=draft.campaign.setup.day)
