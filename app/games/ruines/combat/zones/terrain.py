"""The kinds of ground that a zone can be."""

from app.rules.hooks.map import Terrain
from app.world.campaign import Campaign
from app.world.text import Text

HIGH_GROUND = "hill"


def _terrain(id: str, hint: str = "", icon: str = "") -> Terrain:
    told = Text(f"ruines.terrain-hint.{hint}") if hint else None
    return Terrain(id, Text(f"ruines.terrain.{id}"), told, icon)


ZONE_TERRAINS = (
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


def terrain_under(campaign: Campaign, character: str) -> str:
    zone = campaign.zone_of(character)
    return zone.terrain if zone else ""
