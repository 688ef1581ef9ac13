"""What the map and the weather change."""

import math
from collections.abc import Iterator

from app.games.ruines.conditions import Condition, has
from app.games.ruines.numbers import numbers_of
from app.games.ruines.sheet import Reach
from app.rules.hooks.map import Terrain
from app.world.campaign import Campaign
from app.world.geometry.layouts import SLACK, Unit
from app.world.scene import Point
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
    """In zones. Without a map, everyone is in the same one."""
    start, end = campaign.placed.get(one), campaign.placed.get(other)
    return zones_between(campaign, start.point, end.point) if start and end else 0


def zones_between(campaign: Campaign, start: Point, end: Point) -> int:
    """The two sides of a wall are never the same zone."""
    geometry = campaign.geometry
    if geometry is None:
        return 0
    if geometry.unit is Unit.ZONE:
        zones = int(geometry.distance(start, end))
    else:
        zones = zones_in(campaign, geometry.metres(start, end))
    return zones or int(geometry.obstacles.stand_between(start, end))


def zones_in(campaign: Campaign, metres: float) -> int:
    """How many zones further on that is. Up to one zone's width, it is still the same."""
    return max(0, math.ceil(metres / numbers_of(campaign).zone_metres - SLACK) - 1)


def in_sight(campaign: Campaign, one: str, other: str) -> bool:
    start, end, geometry = campaign.placed.get(one), campaign.placed.get(other), campaign.geometry
    return not (
        start and end and geometry and geometry.obstacles.stand_between(start.point, end.point)
    )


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
