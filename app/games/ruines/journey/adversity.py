"""Adversité: the danger that opens a stage, and is then faced or gone round."""

from dataclasses import dataclass

from app.games.ruines.journey import narration
from app.games.ruines.journey.party import march, traveller
from app.games.ruines.journey.state import PartyChoice, Phase, at_step, is_at, update_journey
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.values.skill_roll import D12
from app.rules.command import Action, Command
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.text import Name


@dataclass(frozen=True, slots=True)
class DangerRoll:
    name: Name
    bonus: int


def adversity(play: Play, roll: DangerRoll) -> None:
    """Page 16. A d12, plus 6."""
    play.say(narration.adversity_begins(roll.name))
    die = play.roll("danger", D12, by=roll.name.character)
    danger = die.face + roll.bonus
    play.say(narration.danger_rolled(roll.name, die, roll.bonus), narration.danger_is(danger))
    play.at_end(_await_the_choice, danger)


def go_round(draft: Draft) -> None:
    """Page 16. It costs each hero 1 food and 1 fatigue."""
    numbers = numbers_of(draft.campaign)
    food, fatigue = numbers.detour_food, numbers.detour_fatigue
    draft.say(narration.goes_round(food, fatigue))
    march(draft, food, fatigue)
    update_journey(draft, phase=Phase.ORIENTATION)


def meet_the_danger(draft: Draft) -> None:
    """Page 16. The table plays it as a scene."""
    at_step(draft, Phase.DILEMMA)
    update_journey(draft, phase=Phase.ENCOUNTER)


def _await_the_choice(draft: Draft, danger: int) -> None:
    if is_at(draft.campaign, Phase.DANGER):
        update_journey(draft, phase=Phase.DILEMMA, danger=danger)


class RollDanger(Action[DangerRoll]):
    """Rolls the danger that opens a stage: a d12, plus 6."""

    type = "ruines.danger"
    inputs = DangerRoll
    rule = staticmethod(adversity)

    def run(self, draft: Draft) -> DangerRoll:
        at_step(draft, Phase.DANGER)
        hero = traveller(draft, self.character)
        return DangerRoll(hero.named, numbers_of(draft.campaign).danger_bonus)


class FaceDanger(PartyChoice):
    """The party faces the danger. The journey then waits for `ruines.press-on`."""

    type = "ruines.face-danger"

    def run(self, draft: Draft) -> None:
        meet_the_danger(draft)
        draft.say(narration.danger_faced())


class ForceDanger(Command):
    """The danger finds the party, which cannot go round it."""

    type = "ruines.force-danger"

    def run(self, draft: Draft) -> None:
        meet_the_danger(draft)
        draft.say(narration.danger_forced())


class GoRound(PartyChoice):
    """The party avoids the danger, for 1 food and 1 fatigue each."""

    type = "ruines.go-round"

    def run(self, draft: Draft) -> None:
        at_step(draft, Phase.DILEMMA)
        go_round(draft)


class PressOn(Command):
    """Ends the encounter, once it has been played."""

    type = "ruines.press-on"

    def run(self, draft: Draft) -> None:
        at_step(draft, Phase.ENCOUNTER)
        update_journey(draft, phase=Phase.ORIENTATION)
        draft.say(narration.presses_on())
