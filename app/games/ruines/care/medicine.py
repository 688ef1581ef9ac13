"""The three uses of Médecine: healing, bandaging and reviving."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from app.games.ruines import vaillance
from app.games.ruines.attempt import Rolled
from app.games.ruines.care.death import bring_round, last_chance
from app.games.ruines.conditions import Condition, has, is_dead, is_down, is_dying
from app.games.ruines.ground import distance
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls import Trial, difficulty_bar, passes, undergo
from app.games.ruines.sheet import sheet_of, write
from app.games.ruines.skills import Skill
from app.games.ruines.telling import title
from app.games.ruines.ties import engagers_of
from app.games.ruines.turn import spend_action
from app.rules.draft import Draft
from app.rules.effects import lift
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Conflict
from app.world.text import Name, Term, Text, figures


@dataclass(frozen=True, slots=True)
class Treatment:
    trial: Trial
    patient: Name
    donors: tuple[Name, ...] = ()
    """Those whose destiny can save the patient from a failure, the patient first."""
    poisoned: bool = False


def heal(play: Play, treatment: Treatment) -> None:
    trial, wounded = treatment.trial, treatment.trial.bar.total > 0
    contest = undergo(play, trial, graded=wounded, passing_counts=treatment.poisoned)
    margin = contest.margin(contest.actor)
    if wounded and margin > 0:
        play.at_end(vaillance.heal, treatment.patient.character, margin)
    if treatment.poisoned and margin >= 0:
        play.at_end(_cure_poison, treatment.patient)


def bandage(play: Play, treatment: Treatment) -> None:
    if passes(play, treatment.trial):
        play.at_end(_staunch, treatment.patient)


def revive(play: Play, treatment: Treatment) -> None:
    if passes(play, treatment.trial):
        play.at_end(bring_round, treatment.patient.character)
    else:
        price = treatment.trial.attempt.numbers.survival_cost
        last_chance(play, treatment.patient, treatment.donors, price)


class Medicine(Rolled[Treatment]):
    """Without a `target`, the character is its own patient."""

    inputs = Treatment
    icon: ClassVar[str]

    target: Id = ""

    @staticmethod
    @abstractmethod
    def suits(campaign: Campaign, patient: Character) -> bool:
        """Whether the patient has what this treats."""

    @abstractmethod
    def _begin(self, draft: Draft, patient: Character) -> int:
        """Returns the difficulty."""

    def run(self, draft: Draft) -> Treatment:
        medic, patient = map(draft.character, (self.character, self.target or self.character))
        if is_dead(draft.campaign, patient):
            raise Conflict("ruines.dead", name=patient.named)
        if not self.suits(draft.campaign, patient):
            raise Conflict(f"{self.type}.needless", name=patient.named)
        self._require_calm(draft, medic, patient)
        spend_action(draft, medic)
        bar = difficulty_bar(self._begin(draft, patient), self.type)
        bar = replace(bar, label=figures(bar.label, [patient.named], Text("ruines.veiled-score")))
        alone = medic.id == patient.id
        awkward = Term(Text("ruines.term.self-care"), numbers_of(draft.campaign).self_care * alone)
        own = self.attempt_by(draft, medic, Skill.MEDECINE, awkward)
        key = f"{self.type}.title-self" if alone else f"{self.type}.title"
        told = title(key, self.type, self.icon, name=medic.named, target=patient.named)
        poisoned = has(draft.campaign, patient.id, Condition.POISONED)
        return Treatment(Trial(told, own, bar), patient.named, poisoned=poisoned)

    def _require_calm(self, draft: Draft, medic: Character, patient: Character) -> None:
        campaign = draft.campaign
        near = within_reach(campaign, medic, patient)
        draft.require(near, "ruines.out-of-zone", self.type, name=patient.named)
        for one in {medic.id: medic, patient.id: patient}.values():
            free = not engagers_of(campaign, one.id)
            draft.require(free, "ruines.care-engaged", self.type, name=one.named)


class Heal(Medicine):
    type = "ruines.heal"
    icon = "heart"
    rule = staticmethod(heal)

    @staticmethod
    def suits(campaign: Campaign, patient: Character) -> bool:
        return vaillance_lost(patient) > 0 or has(campaign, patient.id, Condition.POISONED)

    def _begin(self, draft: Draft, patient: Character) -> int:
        conscious, name = not is_down(draft.campaign, patient), patient.named
        draft.require(conscious, "ruines.revive-first", "ruines.revive", name=name)
        draft.require(not is_tended(draft.campaign, patient), "ruines.tended", self.type, name=name)
        write(draft, patient.id, tended_on=draft.campaign.setup.day)
        return vaillance_lost(patient)


class Bandage(Medicine):
    type = "ruines.bandage"
    icon = "drop"
    rule = staticmethod(bandage)

    @staticmethod
    def suits(campaign: Campaign, patient: Character) -> bool:
        return has(campaign, patient.id, Condition.BLEEDING)

    def _begin(self, draft: Draft, patient: Character) -> int:
        return numbers_of(draft.campaign).bandage_difficulty


class Revive(Medicine):
    type = "ruines.revive"
    icon = "up"
    rule = staticmethod(revive)

    @staticmethod
    def suits(campaign: Campaign, patient: Character) -> bool:
        return is_dying(campaign, patient)

    def run(self, draft: Draft) -> Treatment:
        treatment, campaign = super().run(draft), draft.campaign
        patient = draft.character(treatment.patient.character)
        others = (one for one in campaign.party if one.id != patient.id)
        companions = (one for one in others if not (one.hidden or is_dead(campaign, one)))
        donors = (patient, *companions) if patient.is_hero else ()
        return replace(treatment, donors=tuple(one.named for one in donors))

    def _begin(self, draft: Draft, patient: Character) -> int:
        return numbers_of(draft.campaign).revive_difficulty


def vaillance_lost(patient: Character) -> int:
    sheet = sheet_of(patient)
    return max(0, sheet.vaillance_max - sheet.vaillance)


def is_tended(campaign: Campaign, patient: Character) -> bool:
    return sheet_of(patient).tended_on == campaign.setup.day


def within_reach(campaign: Campaign, medic: Character, patient: Character) -> bool:
    """Outside a fight, there is time to walk over."""
    return campaign.fight is None or distance(campaign, medic.id, patient.id) == 0


def _cure_poison(draft: Draft, patient: Name) -> None:
    lift(draft, patient.character, Condition.POISONED)
    draft.note(Text("ruines.poison-cured", name=patient), rule="ruines.poisoned", icon="flask")


def _staunch(draft: Draft, patient: Name) -> None:
    lift(draft, patient.character, Condition.BLEEDING)
    draft.note(Text("ruines.staunched", name=patient), rule="ruines.bandage", icon="drop")
