"""Setting out, going from one stage to the next, and arriving."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from app.games.ruines.journey.party import add_food, clear_the_slate, hungry, travellers
from app.games.ruines.journey.provisions import hand_out_provisions
from app.games.ruines.journey.state import (
    Journey,
    Phase,
    Plan,
    arrival_of,
    at_step,
    is_rolling,
    journey_of,
    keep,
    under_way,
    update,
)
from app.games.ruines.journey.terrains import TERRAINS
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world.entity import Id, Label
from app.world.journal.entry import Kind
from app.world.line import Line, Style
from app.world.refusal import Conflict, Invalid
from app.world.text import Text

MAX_STAGES = 20


class PartyChoice(Command):
    """The party talks it over, and any player sends it."""

    kind = Kind.ACTION
    access = Access.PLAYER


def plan_journey(draft: Draft, name: str, stages: Iterable[str]) -> None:
    """Fills in the GM's form for setting out, and starts nothing."""
    keep(draft, journey_plan=Plan(name=name, stages=tuple(stages)))


class SetOut(Command):
    type = "ruines.set-out"

    name: Label = ""
    stages: Annotated[tuple[Id, ...], Field(min_length=1, max_length=MAX_STAGES)]
    provisions: bool = False
    """The party leaves from its refuge."""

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
        told = Text("ruines.journey.set-out", name=journey.title, n=len(self.stages))
        draft.note(told, rule="ruines.provisions", icon="map")
        keep(draft, journey_plan=None, journey_arrival=None)
        _begin_stage(draft, journey)
        if self.provisions:
            hand_out_provisions(draft)


class EndStage(PartyChoice):
    """Those who went short of food roll against hunger before the party moves on."""

    type = "ruines.end-stage"

    def run(self, draft: Draft) -> None:
        journey = at_step(draft, Phase.OPTIONS, Phase.HUNGER)
        for hero in travellers(draft.campaign):
            add_food(draft, hero.id, 0)
        names = tuple(hero.named for hero in hungry(draft.campaign))
        if names and journey.phase is Phase.OPTIONS:
            update(draft, phase=Phase.HUNGER)
            told = Text("ruines.journey.hungry", names=names)
            draft.note(told, rule="ruines.hunger", icon="drop")
            return
        draft.require(not names, "ruines.still-hungry", "ruines.hunger", names=names)
        move_on(draft)


class SetAside(Command):
    """Gives the map back for a scene, or with `false`, takes the journey up again."""

    type = "ruines.set-aside"

    aside: bool = True

    def run(self, draft: Draft) -> None:
        update(draft, aside=self.aside)
        key = "ruines.journey.set-aside" if self.aside else "ruines.journey.resumed"
        draft.note(Text(key), icon="map")


class Unpack(Command):
    """Gives the map back after the arrival."""

    type = "ruines.unpack"

    def run(self, draft: Draft) -> None:
        if arrival_of(draft.campaign) is None:
            raise Conflict("ruines.no-journey")
        keep(draft, journey_arrival=None)
        draft.note(Text("ruines.journey.unpacked"), icon="map")


class Abandon(Command):
    type = "ruines.abandon-journey"

    def run(self, draft: Draft) -> None:
        journey = under_way(draft)
        if is_rolling(draft.campaign):
            raise Conflict("ruines.journey-rolling")
        _finish(draft, Text("ruines.journey.abandoned", name=journey.title))


def move_on(draft: Draft) -> None:
    journey = under_way(draft)
    if journey.on_last_stage:
        _finish(draft, Text("ruines.journey.arrived", name=journey.title))
        keep(draft, journey_arrival=Plan(name=journey.name, stages=journey.stages))
    else:
        following = Journey(name=journey.name, stages=journey.stages, stage=journey.stage + 1)
        _begin_stage(draft, following.but(aside=journey.aside))


def _begin_stage(draft: Draft, journey: Journey) -> None:
    clear_the_slate(draft)
    keep(draft, journey=journey)
    terrain = journey.terrain(draft.campaign).name
    told = Text("ruines.journey.stage", n=journey.stage + 1, of=len(journey.stages), name=terrain)
    draft.say(Line(told, Style.HEADING))


def _finish(draft: Draft, told: Text) -> None:
    clear_the_slate(draft)
    keep(draft, journey=None)
    draft.note(told, icon="flag")
