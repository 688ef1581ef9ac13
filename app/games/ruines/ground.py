"""What the map and the weather change."""

import math
from collections.abc import Iterator

from app.games.ruines.conditions import Condition, has
from app.games.ruines.numbers import numbers_of
from app.games.ruines.sheet import Reach
from app.rules.game import Terrain
from app.world.campaign import Campaign
from app.world.text import Term, Text

COVER = {"forest": Condition.COVER, "rocks": Condition.SHELTER, "ruins": Condition.SHELTER}
HIGH_GROUND = "hill"
WEATHERS = {
    "": "",
    "rain": "murk",
    "fog": "murk",
    "gloom": "murk",
    "gusts": "gusts",
    "storm": "storm",
}
"""Each with the field of `Numbers` that it takes from a shot."""


def _terrain(id: str, hint: str = "", icon: str = "") -> Terrain:
    told = Text(f"ruines.terrain-hint.{hint}") if hint else None
    return Terrain(id, Text(f"ruines.terrain.{id}"), told, icon)


TERRAINS = (
    _terrain("meadow"),
    _terrain("road"),
    _terrain("marsh"),
    _terrain("water"),
    _terrain("floor"),
    _terrain("hill", "high-ground", "peak"),
    _terrain("forest", "cover", "tree"),
    _terrain("rocks", "shelter", "wall"),
    _terrain("ruins", "shelter", "wall"),
)


def weather_label(weather: str) -> Text:
    return Text(f"ruines.weather.{weather or 'clear'}")


def terrain_under(campaign: Campaign, character: str) -> str:
    zone = campaign.zone_of(character)
    return zone.terrain if zone else ""


def distance(campaign: Campaign, one: str, other: str) -> int:
    """In steps between zones. Without a map, everyone is in the same place."""
    start, end, zones = campaign.zone_of(one), campaign.zone_of(other), campaign.zone_map
    if start is None or end is None or zones is None:
        return 0
    if (route := zones.route(start, end)) is not None:
        return len(route)
    # No way on foot, as across a chasm: an arrow still flies, over about four squares a zone.
    return max(1, round(math.dist(campaign.placed[one].point, campaign.placed[other].point) / 4))


def shot_modifiers(campaign: Campaign, shooter: str, target: str, reach: Reach) -> Iterator[Term]:
    numbers = numbers_of(campaign)
    hurled = reach in (Reach.THROWN, Reach.SLING)
    if zones := distance(campaign, shooter, target):
        per_zone = numbers.throw_per_zone if hurled else numbers.shot_per_zone
        yield Term(Text("ruines.term.distance"), per_zone * zones)
    if terrain_under(campaign, shooter) == HIGH_GROUND != terrain_under(campaign, target):
        yield Term(Text("ruines.term.high-ground"), numbers.high_ground)
    if campaign.scene and (weather := campaign.scene.weather):
        yield Term(weather_label(weather), getattr(numbers, WEATHERS[weather]))


def cover_of(campaign: Campaign, character: str) -> Iterator[Term]:
    """Protection against ranged attacks only."""
    numbers = numbers_of(campaign)
    if has(campaign, character, Condition.SHELTER):
        yield Term(Condition.SHELTER.label, numbers.shelter)
    elif has(campaign, character, Condition.COVER):
        yield Term(Condition.COVER.label, numbers.cover)
