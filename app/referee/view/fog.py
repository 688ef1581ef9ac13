"""What fog keeps from the players: characters, tokens, zones, walls, doors and drawings."""

from collections.abc import Mapping

from app.world.caching.memo import while_alive
from app.world.caching.state import derived, derived_value
from app.world.campaign import Campaign
from app.world.entity import Entity
from app.world.geometry.fog import Canvas, Cells, FogMask
from app.world.geometry.libraries import Floats, np
from app.world.geometry.obstacles import rows_of
from app.world.geometry.pieces import revealed_pieces
from app.world.geometry.zones import shape
from app.world.scene import JOINER, Door, Drawing, Fog, Scene, Token, Walls, Zone, on_scene
from app.world.seats.seat import Seat

ZONE_MARGIN = 0.35
"""Revealing a zone grazes its neighbours, which stay unknown."""


@derived_value
def in_the_fog(campaign: Campaign) -> frozenset[str]:
    """The adversaries that stand in it: on this scene or, if they are not here, on another."""
    if not any(scene.fog for scene in campaign.scenes.values()):
        return frozenset()
    here = {*campaign.placed, *(fighter.id for fighter in campaign.fighters)}
    elsewhere = (token for token in campaign.tokens.values() if token.character not in here)
    return frozenset(
        token.character
        for token in (*campaign.placed.values(), *elsewhere)
        if not campaign.characters[token.character].is_hero
        and campaign.is_fogged(token.scene, token.point)
    )


def known_tokens(campaign: Campaign, seat: Seat, hidden: frozenset[str]) -> dict[str, Token]:
    mask = campaign.fog_mask_of(campaign.scenes[campaign.setup.scene])
    return {
        token.id: token
        for id, token in campaign.placed.items()
        if not (id in hidden or (mask and mask.covers(token.point)))
        or campaign.controllers[id] == seat.id
    }


@derived
def known_map(campaign: Campaign) -> dict[str, Mapping[str, Entity]]:
    """By collection: only the table's scene, and only what the players know of that.

    A collection stays the same object while the fog shows no more and no less of it, so that it
    is not measured or drawn again.
    """
    scene, fog = _scene(campaign), _fog(campaign)
    walls = campaign.walls_of(scene)
    return {
        "scenes": _known_scenes(campaign),
        "zones": _known_zones(campaign),
        "walls": {walls.id: _revealed_walls(walls, scene, fog) if fog else walls} if walls else {},
        "doors": _known_doors(campaign),
        "fogs": {fog.id: fog} if fog else {},
        "drawings": _known_drawings(campaign),
    }


def _scene(campaign: Campaign) -> Scene:
    return campaign.scenes[campaign.setup.scene]


@derived_value
def _canvas(campaign: Campaign) -> Canvas:
    return Canvas.of(_scene(campaign))


@derived
def _fog(campaign: Campaign) -> Fog | None:
    scene = _scene(campaign)
    return (campaign.fog_of(scene) or Fog(id="", scene=scene.id)) if scene.fog else None


@derived
def _known_scenes(campaign: Campaign) -> dict[str, Scene]:
    scene, zones = _scene(campaign), _known_zones(campaign)
    borders = {k: b for k, b in scene.borders.items() if zones.keys() >= {*k.split(JOINER)}}
    return {scene.id: scene if borders == scene.borders else scene.but(borders=borders)}


@derived
def _known_zones(campaign: Campaign) -> dict[str, Zone]:
    return {id: campaign.zones[id] for id in _found_zones(campaign)}


@derived
def _known_doors(campaign: Campaign) -> dict[str, Door]:
    doors = (campaign.doors[id] for id in _found_doors(campaign))
    return {door.id: door.but(locked=False) if door.locked else door for door in doors}


@derived
def _known_drawings(campaign: Campaign) -> dict[str, Drawing]:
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
def _cells_of(zone: Zone, canvas: Canvas) -> Cells:
    inner = shape(zone.outline).buffer(-ZONE_MARGIN)
    return canvas.within(shape(zone.outline) if inner.is_empty else inner)


@while_alive
def _points_of(drawing: Drawing) -> Floats:
    return np.array(drawing.points, dtype=float)


@while_alive
def _revealed_walls(walls: Walls, scene: Scene, fog: Fog) -> Walls:
    """Under new keys: the stored ones would tell which pieces belong to one wall."""
    pieces = revealed_pieces(rows_of(walls), FogMask(Canvas.of(scene), fog.revealed))
    return walls.but(segments={str(number): piece for number, piece in enumerate(pieces)})
