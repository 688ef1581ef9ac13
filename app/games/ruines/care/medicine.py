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
        self._require_near_and_unengaged(draft, medic, patient)
        spend_action(draft, medic)
        self.admit(draft, patient)
        number = self.difficulty_for(draft.campaign, patient)
        difficulty = Difficulty(
            number, narration.patients_difficulty(patient.named, number), self.type
        )
        self_care = numbers_of(draft.campaign).self_care if medic.id == patient.id else 0
        attempt = self.attempt_by(draft, medic, Skill.MEDECINE, Term(labels.SELF_CARE, self_care))
        told = narration.treatment_begins(self.type, medic.named, patient.named)
        poisoned = has(draft.campaign, patient.id, Condition.POISONED)
        return Treatment(Trial(told, attempt, difficulty), patient.named, poisoned=poisoned)

    def _require_near_and_unengaged(
        self, draft: Draft, medic: Character, patient: Character
    ) -> None:
        campaign = draft.campaign
        near = within_reach(campaign, medic, patient)
        draft.require(near, "ruines.out-of-zone", self.type, name=patient.named)
        for one in {medic.id: medic, patient.id: patient}.values():
            free = not engagers_of(campaign, one.id)
            draft.require(free, "ruines.care-engaged", self.type, name=one.named)


def within_reach(campaign: Campaign, medic: Character, patient: Character) -> bool:
    """Outside a fight, there is time to walk over."""
    return campaign.fight is None or distance(campaign, medic.id, patient.id) == 0
