"""What fog keeps from the players: characters, tokens, zones, walls, doors and drawings."""

from collections.abc import Mapping
from functools import partial

from app.world.campaign import Campaign
from app.world.entity import Entity
from app.world.geometry.fog import CELL, Canvas, Mist
from app.world.geometry.libraries import Floats, np
from app.world.geometry.obstacles import rows_of
from app.world.geometry.zones import shape
from app.world.memo import by_identity
from app.world.scene import JOINER, Drawing, Fog, Scene, Segment, Token, Walls, Zone, on_scene
from app.world.seat import Seat
from app.world.state import lasting, steady

ZONE_MARGIN = 0.35
"""Revealing a zone grazes its neighbours, which stay unknown."""


@steady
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
    mist = campaign.mist_of(campaign.scenes[campaign.setup.scene])
    return {
        token.id: token
        for id, token in campaign.placed.items()
        if not (id in hidden or (mist and mist.covers(token.point)))
        or campaign.controllers[id] == seat.id
    }


@lasting
def known_map(campaign: Campaign) -> dict[str, Mapping[str, Entity]]:
    """By collection: only the table's scene, and only what the players know of that."""
    scene = campaign.scenes[campaign.setup.scene]
    fog = (campaign.fog_of(scene) or Fog(id="", scene=scene.id)) if scene.fog else None
    walls = campaign.walls_of(scene)
    covers = partial(campaign.is_fogged, scene.id)
    zones = {z.id: z for z in on_scene(campaign.zones, scene) if _is_found(z, scene, fog)}
    borders = {k: b for k, b in scene.borders.items() if zones.keys() >= {*k.split(JOINER)}}
    doors = (door for door in on_scene(campaign.doors, scene) if not covers(door.middle))
    drawings = (d for d in on_scene(campaign.drawings, scene) if _is_shown(campaign, d, scene, fog))
    return {
        "scenes": {scene.id: scene if borders == scene.borders else scene.but(borders=borders)},
        "zones": zones,
        "walls": {walls.id: _revealed_walls(walls, scene, fog) if fog else walls} if walls else {},
        "doors": {door.id: door.but(locked=False) if door.locked else door for door in doors},
        "fogs": {fog.id: fog} if fog else {},
        "drawings": {drawing.id: drawing for drawing in drawings},
    }


def _is_shown(campaign: Campaign, drawing: Drawing, scene: Scene, fog: Fog | None) -> bool:
    """What a player draws gives nothing away. What the GM draws waits until it is all revealed."""
    if drawing.secret or fog is None or drawing.author != campaign.gm.id:
        return not drawing.secret
    return bool(_mist(scene, fog).shows(*np.array(drawing.points, dtype=float).T).all())


@by_identity(16)
def _mist(scene: Scene, fog: Fog) -> Mist:
    return Mist(Canvas.of(scene), fog.revealed)


@by_identity(256)
def _is_found(zone: Zone, scene: Scene, fog: Fog | None) -> bool:
    if fog is None:
        return True
    inner = shape(zone.outline).buffer(-ZONE_MARGIN)
    return _mist(scene, fog).shows_some_of(shape(zone.outline) if inner.is_empty else inner)


@by_identity(16)
def _revealed_walls(walls: Walls, scene: Scene, fog: Fog) -> Walls:
    """Under new keys: the stored ones would tell which pieces belong to one wall."""
    pieces = sorted(_revealed_pieces(rows_of(walls), _mist(scene, fog)))
    return walls.but(segments={str(number): piece for number, piece in enumerate(pieces)})


def _revealed_pieces(rows: Floats, mist: Mist) -> list[Segment]:
    """Each wall is tried at every cell along it, and each run of revealed points is a piece."""
    starts, spans = rows[:, :2], rows[:, 2:] - rows[:, :2]
    steps = np.ceil(np.hypot(*(spans * mist.canvas.density).T) / CELL).clip(1, 2048).astype(np.intp)
    wall = np.repeat(np.arange(len(rows)), steps + 1)
    step = np.arange(len(wall)) - (np.cumsum(steps + 1) - steps - 1)[wall]
    points = starts[wall] + spans[wall] * (step / steps[wall])[:, np.newaxis]
    shown = mist.shows(*points.T)
    firsts = np.flatnonzero(shown & ((step == 0) | ~np.roll(shown, 1)))
    lasts = np.flatnonzero(shown & ((step == steps[wall]) | ~np.roll(shown, -1)))
    pieces = np.hstack((points[firsts], points[lasts]))[lasts > firsts]
    return list(map(tuple, pieces.round(6).tolist()))
