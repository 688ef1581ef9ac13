"""The map has terrains to draw, and no rule but the range and the area of actions."""

from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.formulas.profile import profile
from app.rules.hooks.map import MapRules, Terrain
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.scene import Point, Token
from app.world.text import Text

TERRAINS = ("floor", "ruins", "rocks", "water", "marsh", "road", "meadow", "forest", "hill")


class LibreMap(MapRules):
    terrains = tuple(Terrain(id, Text(f"libre.terrain.{id}")) for id in TERRAINS)

    def is_in_the_way(self, campaign: Campaign, character: Character, /) -> bool:
        return not profile(campaign, character).is_down

    def position_key(self, campaign: Campaign, token: Token, /) -> Point | None:
        """Distances are the GM's to judge, until an action has a range or an area."""
        is_measured = any(each.range or each.area for each in blueprint_of(campaign).actions)
        return token.point if is_measured else None
