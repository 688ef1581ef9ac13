"""The zones that the GM draws: the combat area, and ground that is more or less cluttered."""

from app.rules.hooks.map import Terrain
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.zones import area_of
from app.world.scene import Zone
from app.world.text import Text

COMBAT_AREA = "combat-area"
CLUTTER = {
    "meadow": 0, "road": 0, "water": 0, "sea": 0, "hill": 0,
    "forest": 1, "marsh": 1, "floor": 1,
    "rocks": 2, "ruins": 2,
}  # fmt: skip
"""Our ruling on the defence dice that each terrain gives to whoever takes cover in it."""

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


def clutter_around(campaign: Campaign, one: Character) -> int | None:
    """That of the smallest zone in which it stands. None where no terrain is drawn."""
    zones = (zone for zone in _zones_around(campaign, one) if zone.terrain in CLUTTER)
    smallest = min(zones, key=area_of, default=None)
    return CLUTTER[smallest.terrain] if smallest else None


def is_in_combat_area(campaign: Campaign, one: Character) -> bool:
    zones = campaign.zone_map.zones.values() if campaign.zone_map else ()
    # Ruling: until the GM draws one, the whole map is one.
    if not any(zone.terrain == COMBAT_AREA for zone in zones):
        return True
    return any(zone.terrain == COMBAT_AREA for zone in _zones_around(campaign, one))


def _zones_around(campaign: Campaign, one: Character) -> list[Zone]:
    token, zones = campaign.placed.get(one.id), campaign.zone_map
    return zones.around(token.point) if token and zones else []
