"""Where a journey stands, and when its next step may be taken."""

from enum import StrEnum
from typing import Any

from app.games.ruines.journey.terrains import Route, Site, TravelTable, terrain_of
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.entity import Model
from app.world.journal.entry import Kind
from app.world.refusal import Conflict
from app.world.text import Text, Words

ROLLED_RULES = {"ruines.adversity", "ruines.progress", "ruines.forage", "ruines.hunger"}


class Phase(StrEnum):
    """The steps of a stage, in order. A detour skips the encounter, and a fed party, hunger."""

    DANGER = "danger"
    DILEMMA = "dilemma"
    ENCOUNTER = "encounter"
    ORIENTATION = "orientation"
    ROUTE = "route"
    OPTIONS = "options"
    HUNGER = "hunger"


class Plan(Model):
    name: str = ""
    stages: tuple[str, ...] = ()
    """The id of each stage's terrain."""

    @property
    def title(self) -> Words:
        return self.name or Text("ruines.journey.unnamed")


class Journey(Plan):
    """Everyone sees it, so it names no hero: what each one lacks is on their own sheet."""

    stage: int = 0
    aside: bool = False
    """The GM has put its screen away, to play a scene on the map."""

    phase: Phase = Phase.DANGER
    danger: int | None = None
    points: int = 0
    """What is left of the margin of the orientation roll."""
    route: Route | None = None
    foraged: tuple[Site, ...] = ()
    camped: bool = False

    @property
    def on_last_stage(self) -> bool:
        return self.stage == len(self.stages) - 1

    def terrain(self, campaign: Campaign) -> TravelTable:
        return terrain_of(campaign, self.stages[self.stage])


def journey_of(campaign: Campaign) -> Journey | None:
    stored = campaign.setup.state.get("journey")
    return Journey.model_validate(stored) if stored else None


def plan_of(campaign: Campaign) -> Plan:
    return Plan.model_validate(campaign.setup.state.get("journey_plan", {}))


def arrival_of(campaign: Campaign) -> Plan | None:
    """The journey just completed, for as long as the table is looking back on it."""
    stored = campaign.setup.state.get("journey_arrival")
    return Plan.model_validate(stored) if stored else None


def on_the_road(campaign: Campaign) -> Journey | None:
    """The journey, unless a scene or a fight has taken its place."""
    journey = journey_of(campaign)
    return None if journey is None or journey.aside or campaign.fight else journey


def store(draft: Draft, **notes: Plan | None) -> None:
    """Writes in the campaign's state, or with None, removes from it."""
    setup = draft.campaign.setup
    state = {key: value for key, value in setup.state.items() if key not in notes}
    state |= {key: note.to_json() for key, note in notes.items() if note}
    draft.put(setup.but(state=state))


def update_journey(draft: Draft, **fields: Any) -> None:
    store(draft, journey=under_way(draft).but(**fields))


def under_way(draft: Draft) -> Journey:
    if journey := journey_of(draft.campaign):
        return journey
    raise Conflict("ruines.no-journey")


def is_at(campaign: Campaign, phase: Phase) -> bool:
    """A roll asks this before it counts: the step before it may have been undone meanwhile."""
    journey = journey_of(campaign)
    return journey is not None and journey.phase is phase


def is_rolling(campaign: Campaign) -> bool:
    """Read from what a paused roll has told the table, as no seat is shown its command."""
    told = (line for pause in campaign.pauses.values() for line in pause.story)
    return any(line.rule in ROLLED_RULES for line in told)


def at_step(draft: Draft, *phases: Phase, alone: bool = True) -> Journey:
    """Raises `Conflict` unless the party is there. A step taken `alone` waits for open rolls."""
    journey = under_way(draft)
    if draft.campaign.fight:
        raise Conflict("ruines.journey-fight")
    if journey.aside:
        raise Conflict("ruines.journey-aside")
    if journey.phase not in phases:
        raise Conflict("ruines.journey-moved-on")
    if alone and is_rolling(draft.campaign):
        raise Conflict("ruines.journey-rolling")
    return journey


def spend_points(draft: Draft, cost: int) -> None:
    left = under_way(draft).points
    draft.require(cost <= left, "ruines.few-points", "ruines.progress", n=cost, left=left)
    update_journey(draft, points=max(0, left - cost))


def forget_arrival(draft: Draft) -> None:
    store(draft, journey_arrival=None)


class PartyChoice(Command):
    """The party talks it over, and any player sends it."""

    kind = Kind.ACTION
    access = Access.PLAYER
