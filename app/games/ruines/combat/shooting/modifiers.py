"""Conditions de tir. The row for a target engaged with an ally is in `friendly_fire.py`."""

from collections.abc import Iterator

from app.games.ruines import labels
from app.games.ruines.combat.zones.distance import distance
from app.games.ruines.combat.zones.terrain import HIGH_GROUND, terrain_under
from app.games.ruines.numbers import Numbers, numbers_of
from app.games.ruines.sheet import Reach
from app.world.campaign import Campaign
from app.world.text import Term

WEATHERS = ("", "rain", "fog", "gloom", "gusts", "storm")


def shot_modifiers(campaign: Campaign, shooter: str, target: str, reach: Reach) -> Iterator[Term]:
    """Page 29."""
    numbers = numbers_of(campaign)
    zones = distance(campaign, shooter, target)
    yield Term(labels.DISTANCE, zones * penalty_per_zone(reach, numbers))
    if has_high_ground(campaign, shooter, target):
        yield Term(labels.HIGH_GROUND, numbers.high_ground)
    weather = campaign.scene.weather if campaign.scene else ""
    if weather:
        yield Term(labels.weather_label(weather), weather_penalty(weather, numbers))


def penalty_per_zone(reach: Reach, numbers: Numbers) -> int:
    """Page 29. -1 for a bow or a crossbow, and -2 for a thrown weapon."""
    if reach in (Reach.THROWN, Reach.SLING):  # Ruling: a sling counts as thrown.
        return numbers.throw_per_zone
    return numbers.shot_per_zone


def has_high_ground(campaign: Campaign, shooter: str, target: str) -> bool:
    """Page 29. It is worth +2."""
    if terrain_under(campaign, shooter) != HIGH_GROUND:
        return False
    return terrain_under(campaign, target) != HIGH_GROUND  # Ruling: the target must be lower.


def weather_penalty(weather: str, numbers: Numbers) -> int:
    """Page 29. -12 in a storm, -6 in gusts, and -2 in rain, fog or gloom."""
    if weather == "storm":
        return numbers.storm
    if weather == "gusts":
        return numbers.gusts
    return numbers.murk
