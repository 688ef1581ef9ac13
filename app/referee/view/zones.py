"""What a player knows of the current scene's zones."""

from app.world.caching.memo import while_alive
from app.world.caching.state import derived, derived_value
from app.world.campaign import Campaign
from app.world.geometry.fog import Bounds, Canvas, CellSelection
from app.world.geometry.libraries import shapely
from app.world.geometry.zones import shape
from app.world.scene import Layout, Zone, on_scene

ZONE_MARGIN = 0.35
"""Revealing a zone grazes its neighbours, which stay unknown."""
AROUND_THE_SEEN = ZONE_MARGIN + 0.25
SMALLEST_PIECE = 0.25


@derived
def known_zones(campaign: Campaign) -> dict[str, Zone]:
    found = _found_zones(campaign).items()
    return {piece.id: piece for id, seen in found for piece in _pieces(campaign, id, seen)}


@derived_value
def _found_zones(campaign: Campaign) -> dict[str, Bounds | None]:
    """With how much of each is known, where the heroes' sight finds a room a part at a time.

    In the zones layout the rules read whole outlines, so a zone is known whole or not at all.
    """
    scene = campaign.scenes[campaign.setup.scene]
    mask, zones = campaign.fog_mask_of(scene), on_scene(campaign.zones, scene)
    if mask is None:
        return dict.fromkeys(zone.id for zone in zones)
    seen = {zone.id: mask.bounds_shown(_cells_of(zone, campaign.canvas)) for zone in zones}
    is_cut = scene.sight and scene.layout is not Layout.ZONES
    return {id: bounds if is_cut else None for id, bounds in seen.items() if bounds}


@derived
def _pieces(campaign: Campaign, id: str, seen: Bounds | None) -> list[Zone]:
    zone = campaign.zones[id]
    if seen is None:
        return [zone]
    whole, known = shape(zone.outline), shapely.box(*seen).buffer(AROUND_THE_SEEN).envelope
    if known.covers(whole):
        return [zone]
    parts = shapely.get_parts(shapely.normalize(whole & known))
    rings = (part.exterior for part in parts if part.area >= SMALLEST_PIECE)
    outlines = (shapely.get_coordinates(ring)[:-1].round(4).tolist() for ring in rings)
    return [
        zone.but(id=f"{id}-{n}" if n else id, outline=tuple(map(tuple, outline)))
        for n, outline in enumerate(outlines)
    ]


@while_alive
def _cells_of(zone: Zone, canvas: Canvas) -> CellSelection:
    inner = shape(zone.outline).buffer(-ZONE_MARGIN)
    return canvas.within(shape(zone.outline) if inner.is_empty else inner)
