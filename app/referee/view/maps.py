"""What a player knows of the maps: the current scene, as far as the party has seen it.

A collection stays the same object while the fog shows no more and no less of it, so that it is
not measured or drawn again.
"""

from app.referee.view.viewer import Viewer, hidden_from
from app.referee.view.zones import known_zones
from app.world.caching.memo import while_alive
from app.world.caching.state import derived, derived_value
from app.world.campaign import Campaign
from app.world.geometry.fog import FogMask
from app.world.geometry.libraries import Floats, np
from app.world.geometry.revealed_lines import revealed_strokes
from app.world.scene import JOINER, Door, Drawing, RevealedArea, Scene, Token, Walls, on_scene


def known_tokens(campaign: Campaign, viewer: Viewer) -> dict[str, Token]:
    hidden, unseen = hidden_from(campaign, viewer.seat), campaign.unseen
    return {
        token.id: token
        for id, token in campaign.placed.items()
        if not (id in hidden or id in unseen) or campaign.controllers[id] == viewer.seat.id
    }


def _scene(campaign: Campaign) -> Scene:
    return campaign.scenes[campaign.setup.scene]


@derived_value
def _revealed(campaign: Campaign) -> dict[str, str]:
    fog = campaign.fog_of(_scene(campaign))
    return fog.revealed if fog else {}


@derived
def known_scenes(campaign: Campaign) -> dict[str, Scene]:
    scene, zones = _scene(campaign), known_zones(campaign)
    borders = {k: b for k, b in scene.borders.items() if zones.keys() >= {*k.split(JOINER)}}
    return {scene.id: scene if borders == scene.borders else scene.but(borders=borders)}


@derived
def known_walls(campaign: Campaign) -> dict[str, Walls]:
    walls = campaign.known_walls
    return {walls.id: walls} if walls else {}


@derived
def known_revealed_areas(campaign: Campaign) -> dict[str, RevealedArea]:
    """Without the doors that have changed: that they have is not known."""
    scene = _scene(campaign)
    fog = RevealedArea(id=f"{scene.id}-fog", scene=scene.id).but(revealed=_revealed(campaign))
    return {fog.id: fog} if scene.fog else {}


@derived
def known_doors(campaign: Campaign) -> dict[str, Door]:
    return campaign.known_doors


@derived
def known_drawings(campaign: Campaign) -> dict[str, Drawing]:
    """What a player draws gives nothing away. What the GM draws shows as far as it is revealed."""
    mask = campaign.fog_mask_of(_scene(campaign))
    known: dict[str, Drawing] = {}
    for drawing in on_scene(campaign.drawings, _scene(campaign)):
        if not drawing.secret:
            is_the_gms = drawing.author == campaign.gm.id
            pieces = _revealed_pieces(drawing, mask) if mask and is_the_gms else [drawing]
            known |= {piece.id: piece for piece in pieces}
    return known


def _revealed_pieces(drawing: Drawing, mask: FogMask) -> list[Drawing]:
    points = _points_of(drawing)
    if not mask.is_mixed(points.min(0, keepdims=True), points.max(0, keepdims=True))[0]:
        return [drawing] if mask.shows(*points[:1].T)[0] else []
    if drawing.label and mask.covers(drawing.points[0]):
        return []
    return [
        (drawing.but(id=f"{drawing.id}-{n}", label="") if n else drawing).but(points=stroke)
        for n, stroke in enumerate(revealed_strokes(drawing.points, mask))
    ]


@while_alive
def _points_of(drawing: Drawing) -> Floats:
    return np.array(drawing.points, dtype=float)
