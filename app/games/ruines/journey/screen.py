"""What the journey's screen draws, besides the buttons."""

from dataclasses import dataclass

from app.games.ruines.journey.party import hero_sheet, hungry, relief_left, travellers
from app.games.ruines.journey.state import Phase, Plan, arrival_of, is_rolling, on_the_road
from app.games.ruines.journey.terrains import Route, Site, terrain_of
from app.games.ruines.journey.warnings import fates
from app.games.ruines.sheet import HeroSheet
from app.world.campaign import Campaign
from app.world.character import Character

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


def panel(campaign: Campaign) -> dict[str, object] | None:
    journey = on_the_road(campaign)
    if journey is None:
        arrival = None if campaign.fight else arrival_of(campaign)
        return _trail(campaign, arrival) | {"arrived": True} if arrival else None
    terrain = journey.terrain(campaign)
    starving = hungry(campaign) if journey.phase is Phase.HUNGER else []
    return _trail(campaign, journey) | {
        "arrived": False,
        "milestones": MILESTONES,
        "reached": MILESTONES.index(journey.phase) if journey.phase in MILESTONES else 0,
        "prices": {each.value: terrain.cost(each) for each in FOR_SALE},
        "hungry": starving,
        "hungry_names": tuple(hero.named for hero in starving),
        "rule": f"ruines.{RULE_OF.get(journey.phase, 'adversity')}",
        "fates": fates(campaign),
        "rolling": is_rolling(campaign),
    }


def _trail(campaign: Campaign, journey: Plan) -> dict[str, object]:
    party = travellers(campaign)
    return {
        "journey": journey,
        "stages": [terrain_of(campaign, id) for id in journey.stages],
        "party": party,
        "packs": [Pack(one, hero_sheet(one), relief_left(campaign, one)) for one in party],
    }
