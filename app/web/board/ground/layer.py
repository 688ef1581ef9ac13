"""The layer of the map that only the GM's tools change."""

import math
from dataclasses import dataclass, field
from itertools import count, starmap

from app.referee.view.seat_view import View
from app.rules.hooks.map import Terrain
from app.web.board.ground.borders import Passage, barrier, passages
from app.web.board.ground.hexagons import HexagonTiles
from app.web.board.ground.zones import DrawnZone, boundary, drawn_zones
from app.web.board.paths import UNIT
from app.web.page.page import Page
from app.world.geometry.fog import Canvas
from app.world.geometry.zones import ZoneMap
from app.world.scene import Layout, Scene
from app.world.text import Words

NO_SCENE = Scene(id="", name="?")


@dataclass(frozen=True, slots=True)
class Ground:
    scene: Scene
    is_gm: bool
    weather: Words | None = None
    zones: tuple[DrawnZone, ...] = ()
    passages: tuple[Passage, ...] = ()
    barriers: tuple[str, ...] = ()
    terrains: dict[str, Terrain] = field(default_factory=dict)

    @property
    def traits(self) -> list[str]:
        """What a control's `data-needs`, or the stylesheet, can ask of the scene."""
        scene = self.scene
        has = {
            "grid": scene.layout is Layout.HEX,
            "gm": self.is_gm,
            "picture": scene.picture,
            "fog": scene.fog,
            "sight": scene.has_sight,
            "dark": scene.has_sight and scene.dark,
            "black-backdrop": scene.picture or scene.has_sight or (scene.fog and not self.is_gm),
            "zoned": self.zones,
        }
        return [scene.layout, *(trait for trait, present in has.items() if present)]

    @property
    def density(self) -> int:
        """The picture's pixels in a square: zooming in is worth it up to about that."""
        return round(Canvas.of(self.scene).density[0])

    @property
    def grid(self) -> str:
        scene = self.scene
        if scene.layout is not Layout.GRID or not scene.grid_lines:
            return ""
        xs, ys = _lines(scene.offset[0], scene.width), _lines(scene.offset[1], scene.height)
        down = (f"M{x:g} 0V{scene.height * UNIT:g}" for x in xs)
        across = (f"M0 {y:g}H{scene.width * UNIT:g}" for y in ys)
        return "".join((*down, *across))

    @property
    def hexagons(self) -> HexagonTiles | None:
        return HexagonTiles(self.scene) if self.scene.layout is Layout.HEX else None

    @property
    def next_number(self) -> int:
        """For the default name of the next zone: one that no name ends with."""
        taken = {drawn.zone.name.split()[-1] for drawn in self.zones}
        return next(n for n in count(len(self.zones) + 1) if str(n) not in taken)


def scene_of(page: Page) -> Scene:
    return page.backstage or page.campaign.scene or NO_SCENE


def ground(view: View, scene: Scene) -> Ground:
    if scene is NO_SCENE or scene.talk:
        return Ground(scene, view.seat.is_gm)
    zones, game = view.campaign.zone_map_of(scene), view.game
    weathers = {weather.value: weather.label for weather in game.map.weathers if weather.value}
    hinted = frozenset(terrain.id for terrain in game.map.terrains if terrain.hint)
    lines = {terrain.id for terrain in game.map.terrains if terrain.is_boundary}
    bounded = [zone for zone in zones.zones.values() if zone.terrain in lines]
    others = (zone for zone in zones.zones.values() if zone.terrain not in lines)
    lands = ZoneMap(scene, others) if bounded else zones
    has_borders = scene.layout is Layout.ZONES
    return Ground(
        scene=scene,
        is_gm=view.seat.is_gm,
        weather=weathers.get(scene.weather),
        zones=(*drawn_zones(lands, hinted, bare=bool(scene.picture)), *map(boundary, bounded)),
        passages=tuple(passages(view, zones)) if has_borders else (),
        barriers=tuple(starmap(barrier, zones.barriers())) if has_borders else (),
        terrains={terrain.id: terrain for terrain in game.map.terrains},
    )


def _lines(first: float, length: float) -> list[float]:
    return [(first + index) * UNIT for index in range(math.floor(length - first) + 1)]
