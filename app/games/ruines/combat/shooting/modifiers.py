"""Conditions de tir."""

from collections.abc import Iterator

from app.games.ruines import labels
from app.games.ruines.combat.zones.distance import distance
from app.games.ruines.combat.zones.terrain import HIGH_GROUND, terrain_under
from app.games.ruines.numbers import numbers_of
from app.games.ruines.sheet import Reach
from app.world.campaign import Campaign
from app.world.text import Term, Text

WEATHERS = {
    "": "",
    "rain": "murk",
    "fog": "murk",
    "gloom": "murk",
    "gusts": "gusts",
    "storm": "storm",
}
"""Each with the field of `Numbers` that it takes from a shot."""


def shot_modifiers(campaign: Campaign, shooter: str, target: str, reach: Reach) -> Iterator[Term]:
    """Page 29."""
    numbers = numbers_of(campaign)
    zones = distance(campaign, shooter, target)
    if reach in (Reach.THROWN, Reach.SLING):  # Ruling: a sling counts as thrown.
        yield Term(labels.DISTANCE, zones * numbers.throw_per_zone)
    else:
        yield Term(labels.DISTANCE, zones * numbers.shot_per_zone)
    if (
        terrain_under(campaign, shooter) == HIGH_GROUND
        and terrain_under(campaign, target) != HIGH_GROUND
    ):
        yield Term(labels.HIGH_GROUND, numbers.high_ground)
    weather = campaign.scene.weather if campaign.scene else ""
    if weather:
        yield Term(weather_label(weather), getattr(numbers, WEATHERS[weather]))


def weather_label(weather: str) -> Text:
    return Text(f"ruines.weather.{weather or 'clear'}")
