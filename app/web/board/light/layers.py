"""The shade over what the party does not see in bright light, and the GM's lamps."""

from dataclasses import dataclass

from app.referee.view.seat_view import View
from app.web.board.light.outlines import outline
from app.world.caching.memo import while_alive
from app.world.geometry.fog import FogMask
from app.world.geometry.libraries import np, shapely
from app.world.geometry.obstacles import Obstacles
from app.world.geometry.party_sight import PartySight
from app.world.geometry.sight import look_around
from app.world.scene import Light, Scene, on_scene

LONGEST_SHADE = 960
"""In bytes, for both paths. They are sent at every step."""
SEEN_SHARE = 0.65
"""What is seen matters more than how brightly."""
LONGEST_POOL = 600
SAMPLES = 40
"""Across and down what is seen, to find fog on it."""


@dataclass(frozen=True, slots=True)
class Shade:
    """The outlines of what it leaves clear."""

    seen: str
    bright: str | None = None
    """By day, nothing is dim."""


@dataclass(frozen=True, slots=True)
class DrawnLamp:
    light: Light
    pool: str
    """The outline of what it lights, while the GM's tool is in hand."""

    @property
    def id(self) -> str:
        return f"lamp-{self.light.id}"


def shade(view: View) -> Shade | None:
    """None while no hero is on the scene, for the GM, who is then still making it."""
    sight = view.sight
    return _shade(sight) if sight and (sight.eyes or not view.seat.is_gm) else None


def is_all_revealed(view: View) -> bool:
    """What the party sees is, unless the GM has just painted fog over it."""
    scene = view.campaign.scene
    mask = view.campaign.fog_mask_of(scene) if scene else None
    return bool(view.sight and mask and _is_all_revealed(view.sight, mask))


def lamps(view: View, scene: Scene, in_hand: bool) -> list[DrawnLamp]:
    if scene.talk or not view.seat.is_gm or not (lights := on_scene(view.campaign.lights, scene)):
        return []
    if not in_hand:
        return [DrawnLamp(light, "") for light in lights if scene.dark]
    opaque = view.campaign.geometry_of(scene).obstacles.opaque
    return [DrawnLamp(light, _pool(light, opaque)) for light in lights]


@while_alive
def _shade(sight: PartySight) -> Shade:
    if not sight.dark:
        return Shade(outline(sight.seen_area, LONGEST_SHADE))
    seen = outline(sight.seen_area, int(LONGEST_SHADE * SEEN_SHARE))
    return Shade(seen, outline(sight.bright_area, LONGEST_SHADE - len(seen)))


@while_alive
def _is_all_revealed(sight: PartySight, mask: FogMask) -> bool:
    if sight.seen_area.is_empty:
        return True
    left, top, right, bottom = sight.seen_area.bounds
    across, down = np.linspace(left, right, SAMPLES), np.linspace(top, bottom, SAMPLES)
    points = np.stack(np.meshgrid(across[1:-1], down[1:-1]), axis=-1).reshape(-1, 2)
    fogged = points[~mask.shows(*points.T)]
    # A sliver of sight can pass between the middles of the fog's cells.
    return bool(sight.sees(fogged).sum() < SAMPLES / 4)


@while_alive
def _pool(light: Light, opaque: Obstacles) -> str:
    area = look_around(light.point, opaque, light.dim).outline
    return outline(shapely.simplify(area, 0.01, preserve_topology=False), LONGEST_POOL)
