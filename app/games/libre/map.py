"""The map has terrains to draw, and no rules."""

from app.rules.hooks.map import MapRules, Terrain
from app.world.campaign import Campaign
from app.world.scene import Token
from app.world.text import Text

TERRAINS = ("floor", "ruins", "rocks", "water", "marsh", "road", "meadow", "forest", "hill")


class LibreMap(MapRules):
    terrains = tuple(Terrain(id, Text(f"libre.terrain.{id}")) for id in TERRAINS)

    def position_key(self, campaign: Campaign, token: Token, /) -> None:
        """Distances are the GM's to judge."""
