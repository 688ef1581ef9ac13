"""Médecine: what healing, bandaging and reviving have in common."""

from abc import abstractmethod
from dataclasses import dataclass

from app.games.ruines import labels
from app.games.ruines.care import narration
from app.games.ruines.character.condition import Condition
from app.games.ruines.combat.zones.distance import distance
from app.games.ruines.combat.zones.engagement import engagers_of
from app.games.ruines.conditions.vaillance.dying import is_dead
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.check import Trial
from app.games.ruines.rolls.rolling import RollingAction
from app.games.ruines.rolls.values.difficulty import Difficulty
from app.games.ruines.skills import Skill
from app.games.ruines.turn import spend_action
from app.games.ruines.upgrades import bar_to_difficulty_in_trial
from app.rules.draft import Draft
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Conflict
from app.world.text import Name, Term


@dataclass(frozen=True, slots=True)
class Treatment:
    trial: Trial
    patient: Name
    donors: tuple[Name, ...] = ()
    """Those whose destiny can save the patient from a failure, the patient first."""
    poisoned: bool = False


def require_near_and_unengaged(
    draft: Draft, medic: Character, patient: Character, rule: str
) -> None:
    """Page 33. No enemy may have engaged the medic or the patient."""
    near = within_reach(draft.campaign, medic, patient)
    draft.require(near, "ruines.out-of-zone", rule, name=patient.named)
    both = (medic,) if medic.id == patient.id else (medic, patient)
    for one in both:
        unengaged = not engagers_of(draft.campaign, one.id)
        draft.require(unengaged, "ruines.care-engaged", rule, name=one.named)


def self_care_penalty(campaign: Campaign, medic: Character, patient: Character) -> Term:
    """Page 33. -2 on oneself."""
    penalty = numbers_of(campaign).self_care if medic.id == patient.id else 0
    return Term(labels.SELF_CARE, penalty)


def within_reach(campaign: Campaign, medic: Character, patient: Character) -> bool:
    # Ruling: in a fight, the same zone. Outside one, there is time to walk over.
    return campaign.fight is None or distance(campaign, medic.id, patient.id) == 0


class Medicine(RollingAction[Treatment]):
    inputs = Treatment
    upgrades = (bar_to_difficulty_in_trial,)

    target: Id = ""
    """The patient. By default, the character itself."""

    @staticmethod
    @abstractmethod
    def suits(campaign: Campaign, patient: Character) -> bool:
        """Whether the patient has what this treats."""

    @abstractmethod
    def difficulty_for(self, campaign: Campaign, patient: Character) -> int: ...

    def admit(self, draft: Draft, patient: Character) -> None:
        """Raises a `Refusal` if the patient cannot have this treatment now."""

    def run(self, draft: Draft) -> Treatment:
        """Page 33."""
        medic, patient = map(draft.character, (self.character, self.target or self.character))
        if is_dead(draft.campaign, patient):
            raise Conflict("ruines.dead", name=patient.named)
        if not self.suits(draft.campaign, patient):
            raise Conflict(f"{self.type}.needless", name=patient.named)
        require_near_and_unengaged(draft, medic, patient, self.type)
        spend_action(draft, medic)
        self.admit(draft, patient)
        number = self.difficulty_for(draft.campaign, patient)
        difficulty = Difficulty(
            number, narration.patients_difficulty(patient.named, number), self.type
        )
        penalty = self_care_penalty(draft.campaign, medic, patient)
        attempt = self.attempt_by(draft, medic, Skill.MEDECINE, penalty)
        told = narration.treatment_begins(self.type, medic.named, patient.named)
        poisoned = has(draft.campaign, patient.id, Condition.POISONED)
        return Treatment(Trial(told, attempt, difficulty), patient.named, poisoned=poisoned)
