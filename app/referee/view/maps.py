"""What a player knows of the maps: only the current scene, less what its fog covers.

A collection stays the same object while the fog shows no more and no less of it, so that it is
not measured or drawn again.
"""

from app.referee.view.viewer import Viewer, hidden_from
from app.world.caching.memo import while_alive
from app.world.caching.state import derived, derived_value
from app.world.campaign import Campaign
from app.world.geometry.fog import Canvas, CellSelection, FogMask
from app.world.geometry.libraries import Floats, np
from app.world.geometry.obstacles import rows_of
from app.world.geometry.revealed_walls import revealed_pieces
from app.world.geometry.zones import shape
from app.world.scene import JOINER, Door, Drawing, RevealedArea, Scene, Token, Walls, Zone, on_scene

ZONE_MARGIN = 0.35
"""Revealing a zone grazes its neighbours, which stay unknown."""


def known_tokens(campaign: Campaign, viewer: Viewer) -> dict[str, Token]:
    hidden, mask = hidden_from(campaign, viewer.seat), campaign.fog_mask_of(_scene(campaign))
    return {
        token.id: token
        for id, token in campaign.placed.items()
        if not (id in hidden or (mask and mask.covers(token.point)))
        or campaign.controllers[id] == viewer.seat.id
    }


def _scene(campaign: Campaign) -> Scene:
    return campaign.scenes[campaign.setup.scene]


@derived_value
def _canvas(campaign: Campaign) -> Canvas:
    return Canvas.of(_scene(campaign))


@derived
def _fog(campaign: Campaign) -> RevealedArea | None:
    scene = _scene(campaign)
    return (campaign.fog_of(scene) or RevealedArea(id="", scene=scene.id)) if scene.fog else None


@derived
def known_scenes(campaign: Campaign) -> dict[str, Scene]:
    scene, zones = _scene(campaign), known_zones(campaign)
    borders = {k: b for k, b in scene.borders.items() if zones.keys() >= {*k.split(JOINER)}}
    return {scene.id: scene if borders == scene.borders else scene.but(borders=borders)}


@derived
def known_zones(campaign: Campaign) -> dict[str, Zone]:
    return {id: campaign.zones[id] for id in _found_zones(campaign)}


@derived
def known_walls(campaign: Campaign) -> dict[str, Walls]:
    scene, fog = _scene(campaign), _fog(campaign)
    walls = campaign.walls_of(scene)
    return {walls.id: _revealed_walls(walls, scene, fog) if fog else walls} if walls else {}


@derived
def known_revealed_areas(campaign: Campaign) -> dict[str, RevealedArea]:
    fog = _fog(campaign)
    return {fog.id: fog} if fog else {}


@derived
def known_doors(campaign: Campaign) -> dict[str, Door]:
    doors = (campaign.doors[id] for id in _found_doors(campaign))
    return {door.id: door.but(locked=False) if door.locked else door for door in doors}


@derived
def known_drawings(campaign: Campaign) -> dict[str, Drawing]:
    return {id: campaign.drawings[id] for id in _found_drawings(campaign)}


@derived_value
def _found_zones(campaign: Campaign) -> list[str]:
    scene = _scene(campaign)
    mask = campaign.fog_mask_of(scene)
    return [
        zone.id
        for zone in on_scene(campaign.zones, scene)
        if mask is None or mask.shows_some_of(_cells_of(zone, _canvas(campaign)))
    ]


@derived_value
def _found_doors(campaign: Campaign) -> list[str]:
    doors = on_scene(campaign.doors, _scene(campaign))
    return [door.id for door in doors if not campaign.is_fogged(door.scene, door.middle)]


@derived_value
def _found_drawings(campaign: Campaign) -> list[str]:
    drawings = on_scene(campaign.drawings, _scene(campaign))
    return [each.id for each in drawings if not each.secret and _is_shown(campaign, each)]


def _is_shown(campaign: Campaign, drawing: Drawing) -> bool:
    """What a player draws gives nothing away. What the GM draws waits until it is all revealed."""
    mask = campaign.fog_mask_of(_scene(campaign)) if drawing.author == campaign.gm.id else None
    return mask is None or bool(mask.shows(*_points_of(drawing).T).all())


@while_alive
def _cells_of(zone: Zone, canvas: Canvas) -> CellSelection:
    inner = shape(zone.outline).buffer(-ZONE_MARGIN)
    return canvas.within(shape(zone.outline) if inner.is_empty else inner)


@while_alive
def _points_of(drawing: Drawing) -> Floats:
    return np.array(drawing.points, dtype=float)


@while_alive
def _revealed_walls(walls: Walls, scene: Scene, fog: RevealedArea) -> Walls:
    """Under new keys: the stored ones would tell which pieces belong to one wall."""
    pieces = revealed_pieces(rows_of(walls), FogMask(Canvas.of(scene), fog.revealed))
    return walls.but(segments={str(number): piece for number, piece in enumerate(pieces)})
