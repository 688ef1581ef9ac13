"""Giving care."""

from dataclasses import dataclass

from app.games.aqua_somnia.character.actions import require_lucid, spend_action
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down, needs_care, regain_pv
from app.games.aqua_somnia.character.traits import UNTRAINED, trait_for, trait_named
from app.games.aqua_somnia.dice import D3
from app.games.aqua_somnia.falling import narration
from app.games.aqua_somnia.rolls.action import Difficulty, Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.rolls.throwing.numbered_dice import roll_number
from app.games.aqua_somnia.terms import Knack
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import has, set_condition
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Conflict
from app.world.text import Name


@dataclass(frozen=True, slots=True)
class Treatment:
    trial: Trial
    patient: Name
    unconscious: bool


def give_care(play: Play, care: Treatment) -> None:
    """Page 8, "Création de personnage". It gives 1 PV."""
    if attempt(play, care.trial):
        play.at_end(regain_pv, care.patient.character, 1)


def care_for_the_unconscious(play: Play, care: Treatment) -> None:
    """Page 31. It gives d3 PV, over as many turns."""
    if attempt(play, care.trial):
        carer = care.trial.hand.roller
        pv = roll_number(play, "care", D3, narration.PV_TO_COME, carer, "aqua-somnia.down")
        play.at_end(set_condition, care.patient.character, Condition.MENDING, left=pv)


def best_care(campaign: Campaign, one: Character) -> str:
    return (trait_for(campaign, one, Knack.CARE) or UNTRAINED).id


class Care(Action[Treatment]):
    """Rolls to give `target` 1 PV or, if it is unconscious, d3 PV over as many turns."""

    type = "aqua-somnia.care"
    inputs = Treatment
    gm_fields = ("difficulty",)

    target: Id
    using: Id = ""
    """By default the best trait for `care`, or else yellow."""
    difficulty: Difficulty = "passable"
    fetish: bool = False
    """Adds a green die from the fetish's reserve."""

    def run(self, draft: Draft) -> Treatment:
        campaign = draft.campaign
        one, patient = draft.character(self.character), draft.character(self.target)
        trait = trait_named(draft, one, self.using or best_care(campaign, one))
        if not needs_care(campaign, patient) and not patient.veiled:
            raise Conflict("aqua-somnia.unhurt", name=patient.named)
        for condition, code in (
            (Condition.ETHEREAL, "aqua-somnia.ethereal"),
            (Condition.MENDING, "aqua-somnia.under-care"),
        ):
            draft.require(
                not has(campaign, patient.id, condition),
                code,
                "aqua-somnia.healing",
                name=patient.named,
            )
        require_lucid(draft, one)
        spend_action(draft, one)
        told = narration.gives_care(one.named, patient.named)
        trial = Trial(told, trait_dice(draft, one, trait, self.fetish), self.difficulty)
        return Treatment(trial, patient.named, is_down(campaign, patient))

    @staticmethod
    def rule(play: Play, care: Treatment) -> None:
        if care.unconscious:
            care_for_the_unconscious(play, care)
        else:
            give_care(play, care)
