"""Étapes: setting out, going from one stage to the next, and arriving."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from app.games.ruines.journey import narration
from app.games.ruines.journey.party import add_food, hungry, reset_stage_counts, travellers
from app.games.ruines.journey.provisions import hand_out_provisions
from app.games.ruines.journey.state import (
    Journey,
    PartyChoice,
    Phase,
    Plan,
    arrival_of,
    at_step,
    forget_arrival,
    is_rolling,
    journey_of,
    store,
    under_way,
    update_journey,
)
from app.games.ruines.journey.terrains import TERRAINS
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Id, Label
from app.world.line import Line
from app.world.refusal import Conflict, Invalid

MAX_STAGES = 20


def move_on(draft: Draft) -> None:
    """Page 16."""
    journey = under_way(draft)
    if journey.on_last_stage:
        _finish(draft, narration.arrives(journey.title))
        store(draft, journey_arrival=Plan(name=journey.name, stages=journey.stages))
    else:
        following = Journey(name=journey.name, stages=journey.stages, stage=journey.stage + 1)
        _begin_stage(draft, following.but(aside=journey.aside))


def _begin_stage(draft: Draft, journey: Journey) -> None:
    reset_stage_counts(draft)
    store(draft, journey=journey)
    draft.say(narration.stage_begins(journey, journey.terrain(draft.campaign).name))


def _finish(draft: Draft, told: Line) -> None:
    reset_stage_counts(draft)
    store(draft, journey=None)
    draft.say(told)


def plan_journey(draft: Draft, name: str, stages: Iterable[str]) -> None:
    """Fills in the GM's form for setting out, and starts nothing."""
    store(draft, journey_plan=Plan(name=name, stages=tuple(stages)))


class SetOut(Command):
    """Begins a journey. It is refused during a fight or another journey."""

    type = "ruines.set-out"

    name: Label = ""
    stages: Annotated[tuple[Id, ...], Field(min_length=1, max_length=MAX_STAGES)]
    """The terrain of each stage, as the id of a row of the table `terrains`."""
    provisions: bool = False
    """The party leaves from its refuge, which hands out food."""

    def run(self, draft: Draft) -> None:
        campaign = draft.campaign
        if journey_of(campaign):
            raise Conflict("ruines.journey-under-way")
        if campaign.fight:
            raise Conflict("ruines.journey-fight")
        if not travellers(campaign):
            raise Conflict("ruines.no-travellers")
        if not TERRAINS.rows(campaign).keys() >= set(self.stages):
            raise Invalid("invalid.choice", field="stages")
        journey = Journey(name=self.name, stages=self.stages)
        draft.say(narration.sets_out(journey))
        store(draft, journey_plan=None, journey_arrival=None)
        _begin_stage(draft, journey)
        if self.provisions:
            hand_out_provisions(draft)


class EndStage(PartyChoice):
    """Ends the stage. Those who went short of food roll against hunger before the party moves on.

    With `override`, the GM waives the rolls that are still owed.
    """

    type = "ruines.end-stage"

    def run(self, draft: Draft) -> None:
        journey = at_step(draft, Phase.OPTIONS, Phase.HUNGER)
        for hero in travellers(draft.campaign):
            add_food(draft, hero.id, 0)
        names = tuple(hero.named for hero in hungry(draft.campaign))
        if names and journey.phase is Phase.OPTIONS:
            update_journey(draft, phase=Phase.HUNGER)
            draft.say(narration.are_hungry(names))
            return
        draft.require(not names, "ruines.still-hungry", "ruines.hunger", names=names)
        move_on(draft)


class SetAside(Command):
    """Gives the map back for a scene, or with `aside` false, takes the journey up again."""

    type = "ruines.set-aside"

    aside: bool = True

    def run(self, draft: Draft) -> None:
        update_journey(draft, aside=self.aside)
        draft.say(narration.set_aside() if self.aside else narration.resumed())


class Unpack(Command):
    """Gives the map back after the arrival."""

    type = "ruines.unpack"

    def run(self, draft: Draft) -> None:
        if arrival_of(draft.campaign) is None:
            raise Conflict("ruines.no-journey")
        forget_arrival(draft)
        draft.say(narration.unpacked())


class Abandon(Command):
    """Ends the journey where it stands."""

    type = "ruines.abandon-journey"

    def run(self, draft: Draft) -> None:
        journey = under_way(draft)
        if is_rolling(draft.campaign):
            raise Conflict("ruines.journey-rolling")
        _finish(draft, narration.abandoned(journey.title))
