"""What the journey's screen draws, besides the buttons."""

from dataclasses import dataclass

from app.games.ruines.journey.party import hero_sheet, hungry, relief_left, travellers
from app.games.ruines.journey.state import Phase, is_rolling, journey_of
from app.games.ruines.journey.terrains import Route, Site, terrain_of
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
    journey = journey_of(campaign)
    if journey is None or journey.aside or campaign.fight:
        return None
    terrain, party = journey.terrain(campaign), travellers(campaign)
    starving = hungry(campaign) if journey.phase is Phase.HUNGER else []
    return {
        "journey": journey,
        "stages": [terrain_of(campaign, id) for id in journey.stages],
        "milestones": MILESTONES,
        "reached": MILESTONES.index(journey.phase) if journey.phase in MILESTONES else 0,
        "prices": {each.value: terrain.cost(each) for each in FOR_SALE},
        "party": party,
        "packs": [Pack(one, hero_sheet(one), relief_left(campaign, one)) for one in party],
        "hungry": starving,
        "hungry_names": tuple(hero.named for hero in starving),
        "rule": f"ruines.{RULE_OF.get(journey.phase, 'adversity')}",
        "rolling": is_rolling(campaign),
    }
