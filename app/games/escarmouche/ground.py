"""What the map tells the rules: how far, how cluttered, and whether inside the combat area."""

from app.rules.hooks.map import Terrain
from app.world.campaign import Campaign
from app.world.geometry.zones import area_of
from app.world.scene import Zone
from app.world.text import Text

COMBAT_AREA = "combat-area"
CLUTTER = {
    "meadow": 0, "road": 0, "water": 0, "sea": 0, "hill": 0,
    "forest": 1, "marsh": 1, "floor": 1,
    "rocks": 2, "ruins": 2,
}  # fmt: skip
"""The defence dice that each terrain gives to whoever takes cover in it."""

TERRAINS = (
    Terrain(COMBAT_AREA, Text("escarmouche.terrain.combat-area"), is_boundary=True),
    *(
        Terrain(
            id,
            Text(f"escarmouche.terrain.{id}"),
            Text("escarmouche.terrain.cover", n=dice) if dice else None,
            "shield",
        )
        for id, dice in CLUTTER.items()
    ),
)


def metres_between(campaign: Campaign, one: str, other: str) -> float | None:
    """From middle to middle, to the decimetre. Off the map, distances are left to the GM."""
    geometry, here, there = campaign.geometry, campaign.placed.get(one), campaign.placed.get(other)
    if geometry is None or here is None or there is None:
        return None
    return round(geometry.metres(here.point, there.point), 1)


def is_walled_off(campaign: Campaign, one: str, other: str) -> bool:
    geometry, here, there = campaign.geometry, campaign.placed.get(one), campaign.placed.get(other)
    return bool(geometry and here and there and not geometry.is_clear(here.point, there.point))


def clutter_around(campaign: Campaign, character: str) -> int | None:
    """None where no terrain is drawn."""
    patches = (zone for zone in _zones_around(campaign, character) if zone.terrain in CLUTTER)
    patch = min(patches, key=area_of, default=None)
    return CLUTTER[patch.terrain] if patch else None


def is_in_combat_area(campaign: Campaign, character: str) -> bool:
    """Until the GM draws one, the whole map is."""
    drawn = any(zone.terrain == COMBAT_AREA for zone in _zones(campaign))
    return not drawn or any(z.terrain == COMBAT_AREA for z in _zones_around(campaign, character))


def in_metres(length: float) -> Text:
    whole, tenths = divmod(round(length * 10), 10)
    if tenths:
        return Text("escarmouche.metres.tenths", whole=whole, tenths=tenths)
    return Text("escarmouche.metres", n=whole)


def _zones(campaign: Campaign) -> list[Zone]:
    return list(campaign.zone_map.zones.values()) if campaign.zone_map else []


def _zones_around(campaign: Campaign, character: str) -> list[Zone]:
    token, zones = campaign.placed.get(character), campaign.zone_map
    return zones.around(token.point) if token and zones else []
