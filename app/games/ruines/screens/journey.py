"""What the journey's screen draws, besides the buttons."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.games.ruines.journey.offers.warnings import dying_warning
from app.games.ruines.journey.party import fatigue_left_to_spare, hero_sheet, hungry, travellers
from app.games.ruines.journey.state import Journey, Phase, Plan, arrival_of, is_rolling, on_the_road
from app.games.ruines.journey.terrains import Route, Site, TravelTable, terrain_of
from app.games.ruines.sheet import HeroSheet
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Name, Text

MILESTONES = (Phase.DANGER, Phase.ORIENTATION, Phase.ROUTE, Phase.OPTIONS, Phase.HUNGER)
FOR_SALE: tuple[Route | Site, ...] = (*Route, *Site)
RULE_OF = {
    Phase.ORIENTATION: "progress",
    Phase.ROUTE: "progress",
    Phase.OPTIONS: "forage",
    Phase.HUNGER: "hunger",
}


@dataclass(frozen=True, slots=True)
class Pack:
    hero: Character
    sheet: HeroSheet
    relief: int


@dataclass(frozen=True, slots=True)
class Step:
    """Where the party is within its stage."""

    reached: int
    """Its place among the `milestones`."""
    rule: str
    prices: Mapping[str, int]
    """Of each route and site, in points."""
    hungry: list[Character]
    dying_warning: Text | None
    rolling: bool

    milestones = MILESTONES

    @property
    def hungry_names(self) -> tuple[Name, ...]:
        return tuple(hero.named for hero in self.hungry)


@dataclass(frozen=True, slots=True)
class JourneyPanel:
    journey: Plan
    stages: list[TravelTable]
    party: list[Character]
    packs: list[Pack]
    step: Step | None
    """None once the party has arrived."""


def journey_panel(campaign: Campaign) -> JourneyPanel | None:
    under_way = on_the_road(campaign)
    journey = under_way or (None if campaign.fight else arrival_of(campaign))
    if journey is None:
        return None
    party = travellers(campaign)
    return JourneyPanel(
        journey,
        stages=[terrain_of(campaign, id) for id in journey.stages],
        party=party,
        packs=[Pack(one, hero_sheet(one), fatigue_left_to_spare(campaign, one)) for one in party],
        step=_step(campaign, under_way) if under_way else None,
    )


def _step(campaign: Campaign, journey: Journey) -> Step:
    terrain = journey.terrain(campaign)
    return Step(
        reached=MILESTONES.index(journey.phase) if journey.phase in MILESTONES else 0,
        rule=f"ruines.{RULE_OF.get(journey.phase, 'adversity')}",
        prices={each.value: terrain.cost(each) for each in FOR_SALE},
        hungry=hungry(campaign) if journey.phase is Phase.HUNGER else [],
        dying_warning=dying_warning(campaign),
        rolling=is_rolling(campaign),
    )
