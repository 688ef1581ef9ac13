"""Bandages."""

from app.games.ruines.care import narration
from app.games.ruines.care.medicine import Medicine, Treatment
from app.games.ruines.character.condition import Condition
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.check import check
from app.rules.draft import Draft
from app.rules.effects import has, lift
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Name


def bandage(play: Play, treatment: Treatment) -> None:
    """Page 33. Médecine against 7."""
    if check(play, treatment.trial).succeeds:
        play.at_end(_stop_bleeding, treatment.patient)


def _stop_bleeding(draft: Draft, patient: Name) -> None:
    lift(draft, patient.character, Condition.BLEEDING)
    draft.say(narration.bleeding_stops(patient))


class Bandage(Medicine):
    """Ends bleeding, with a Médecine roll against 7."""

    type = "ruines.bandage"
    rule = staticmethod(bandage)

    @staticmethod
    def suits(campaign: Campaign, patient: Character) -> bool:
        return has(campaign, patient.id, Condition.BLEEDING)

    def difficulty_for(self, campaign: Campaign, patient: Character) -> int:
        return numbers_of(campaign).bandage_difficulty
