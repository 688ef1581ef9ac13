"""Réanimer."""

from dataclasses import replace
from functools import partial

from app.games.ruines.care import narration, questions
from app.games.ruines.care.medicine import Medicine, Treatment
from app.games.ruines.conditions.vaillance.dying import destiny_of, die, is_dead, is_dying
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.check import check
from app.games.ruines.sheet import sheet_cost
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Name

Gift = tuple[Name, int]
"""Who has given destiny, and how much."""


def revive(play: Play, treatment: Treatment) -> None:
    """Page 33. Médecine against 16. On a failure, the patient dies unless 4 destiny are paid."""
    patient = treatment.patient
    if check(play, treatment.trial).succeeds:
        play.at_end(_come_round, patient)
        return
    price = treatment.trial.attempt.numbers.survival_cost
    gifts = collect_destiny(play, patient, treatment.donors, price)
    if treatment.donors and sum(points for _, points in gifts) == price:
        play.at_end(_come_back_from_the_dead, patient, gifts)
    else:
        play.at_end(_die_unsaved, patient, gifts, price)


def collect_destiny(play: Play, patient: Name, donors: tuple[Name, ...], price: int) -> list[Gift]:
    """Page 33. Asks the patient, then each companion, for as long as the price can be met."""
    # Read now and not before the roll, on which the medic may have spent some.
    held = [
        play.look(f"destiny.{place}", partial(destiny_of, donor.character)) or 0
        for place, donor in enumerate(donors)
    ]
    gifts: list[Gift] = []
    missing = price
    for place, donor in enumerate(donors):
        held_by_the_rest = sum(held[place + 1 :])
        most, least = min(held[place], missing), max(1, missing - held_by_the_rest)
        if least > most:
            continue
        # Companions only make up for what the patient lacks.
        amounts = [most] if donor == patient else range(most, least - 1, -1)
        is_last_hope = donor == patient or held_by_the_rest < missing
        asked = questions.give_destiny(donor, patient, missing, amounts, is_last_hope)
        answer = play.ask(f"gift.{place}", asked)
        if answer.value != "refuse":
            given = int(str(answer.value).removeprefix("give."))
            gifts.append((donor, given))
            missing -= given
        elif donor == patient:
            break
    return gifts


def _come_round(draft: Draft, patient: Name) -> None:
    one = draft.character(patient.character)
    if is_dying(draft.campaign, one):
        draft.write_sheet(one.id, vaillance=1)
        draft.say(narration.comes_round(one.named))


def _come_back_from_the_dead(draft: Draft, patient: Name, gifts: list[Gift]) -> None:
    if not is_dying(draft.campaign, draft.character(patient.character)):
        _give_back(draft, gifts)
        return
    for donor, points in gifts:
        draft.say(narration.gives_destiny(donor, points))
    _come_round(draft, patient)


def _die_unsaved(draft: Draft, patient: Name, gifts: list[Gift], price: int) -> None:
    _give_back(draft, gifts)
    if is_dying(draft.campaign, draft.character(patient.character)):
        draft.say(narration.unsaved(patient, price))
        die(draft, patient.character)


def _give_back(draft: Draft, gifts: list[Gift]) -> None:
    """Destiny that saves nobody goes back to those who offered it."""
    draft.refund(*(sheet_cost(donor.character, "destiny", points) for donor, points in gifts))


class Revive(Medicine):
    """Brings a dying patient to 1 vaillance, with a Médecine roll against 16.

    After a failure it asks for destiny, with the options `give.<points>` and `refuse`.
    """

    type = "ruines.revive"
    rule = staticmethod(revive)

    @staticmethod
    def suits(campaign: Campaign, patient: Character) -> bool:
        return is_dying(campaign, patient)

    def difficulty_for(self, campaign: Campaign, patient: Character) -> int:
        return numbers_of(campaign).revive_difficulty

    def run(self, draft: Draft) -> Treatment:
        treatment, campaign = super().run(draft), draft.campaign
        patient = draft.character(treatment.patient.character)
        others = (one for one in campaign.party if one.id != patient.id)
        companions = (one for one in others if not (one.hidden or is_dead(campaign, one)))
        donors = (patient, *companions) if patient.is_hero else ()
        return replace(treatment, donors=tuple(one.named for one in donors))
