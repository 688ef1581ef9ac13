"""What follows from a campaign's scenes: their geometry, their fog, and who stands where."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.world.caching.indexes import EditedCollection
from app.world.caching.state import derived, derived_value
from app.world.contents import Contents
from app.world.geometry.fog import Canvas, FogMask
from app.world.geometry.hexagons import HexGeometry
from app.world.geometry.layouts import FreeGeometry, Geometry, GridGeometry, ZoneGeometry
from app.world.geometry.obstacles import Obstacles
from app.world.geometry.placed import Placed, by_character
from app.world.geometry.zones import ZoneMap
from app.world.scene import Door, Layout, Point, RevealedArea, Scene, Token, Walls, Zone

LAYOUTS: dict[Layout, type[Geometry]] = {
    Layout.ZONES: ZoneGeometry,
    Layout.GRID: GridGeometry,
    Layout.HEX: HexGeometry,
    Layout.FREE: FreeGeometry,
}


@dataclass(frozen=True)
class Maps(Contents):
    @property
    @derived
    def geometry(self) -> Geometry | None:
        """Of the current scene, unless that is only a picture to talk over."""
        return self.geometry_of(self.scene) if self.scene and not self.scene.talk else None

    def geometry_of(self, scene: Scene) -> Geometry:
        return self._geometry_of(scene.id)

    @derived
    def _geometry_of(self, id: str) -> Geometry:
        scene = self.scenes[id]
        return LAYOUTS[scene.layout](scene, self._zone_map_of(id), self._obstacles_of(id))

    @derived
    def _zone_map_of(self, id: str) -> ZoneMap:
        return ZoneMap(self.scenes[id], self.where(Zone, "scene", id))

    @derived
    def _obstacles_of(self, id: str) -> Obstacles:
        return Obstacles(self.walls_of(self.scenes[id]), tuple(self.where(Door, "scene", id)))

    @property
    def zone_map(self) -> ZoneMap | None:
        return self.geometry.zones if self.geometry else None

    def zone_map_of(self, scene: Scene) -> ZoneMap:
        return self._zone_map_of(scene.id)

    def walls_of(self, scene: Scene) -> Walls | None:
        return next(iter(self.where(Walls, "scene", scene.id)), None)

    def fog_of(self, scene: Scene) -> RevealedArea | None:
        return next(iter(self.where(RevealedArea, "scene", scene.id)), None)

    def fog_mask_of(self, scene: Scene) -> FogMask | None:
        """None while the scene's fog is off."""
        return self._fog_mask_of(scene.id) if scene.fog else None

    @derived
    def _fog_mask_of(self, id: str) -> FogMask:
        fog = self.fog_of(self.scenes[id])
        return FogMask(Canvas.of(self.scenes[id]), fog.revealed if fog else {})

    def is_fogged(self, scene: str, point: Point) -> bool:
        mask = self.fog_mask_of(self.scenes[scene])
        return mask is not None and mask.covers(point)

    @property
    @derived
    def placed(self) -> Mapping[str, Token]:
        """The tokens of the current scene, by character."""
        if (scene := self.scene) is None:
            return {}
        if self._is_being_edited():
            return Placed(scene.id, self._searchable("tokens"), self.characters)
        # Each seat does this at each move, and an index would serve only once.
        here = [token for token in self.tokens.values() if token.scene == scene.id]
        return by_character(here, self.characters)

    def _is_being_edited(self) -> bool:
        return isinstance(self.tokens, EditedCollection) or isinstance(
            self.characters, EditedCollection
        )

    @derived_value
    def _is_settled(self) -> bool:
        """Derived, so that what asks it is not worked out again at each move."""
        return not self._is_being_edited()

    def zone_of(self, character: str) -> Zone | None:
        return self.zones.get(self._zone_id_of(character))

    @derived_value
    def _zone_id_of(self, character: str) -> str:
        if self._is_settled():
            return self.zone_ids.get(character, "")
        token = self.placed.get(character)
        zone = self.geometry.zone_at(token.point) if self.geometry and token else None
        return zone.id if zone else ""

    @property
    @derived_value
    def zone_ids(self) -> dict[str, str]:
        """By character, for all who stand in a zone."""
        geometry = self.geometry
        zones = ((id, geometry.zone_at(at.point)) for id, at in self.placed.items() if geometry)
        return {id: zone.id for id, zone in zones if zone}
