"""What the party knows of the current scene: what it sees now, and what it remembers."""

import math
from dataclasses import dataclass, field, replace

from app.world.caching.memo import while_alive
from app.world.caching.state import derived, derived_value
from app.world.geometry.fog import Canvas
from app.world.geometry.layouts import Geometry
from app.world.geometry.libraries import Floats
from app.world.geometry.maps import Maps
from app.world.geometry.obstacles import Obstacles, as_rows
from app.world.geometry.party_sight import Eye, LightSource, PartySight, Viewpoint
from app.world.geometry.revealed_lines import revealed_pieces
from app.world.geometry.straight_walls import joined
from app.world.scene import Door, DoorKind, Doorway, Light, Point, Scene, Segment, Walls


@dataclass(frozen=True)
class PartyMaps(Maps):
    is_filtered: bool = field(default_factory=bool)
    """A player's copy holds only what the party knows, and cannot work that out again."""

    @property
    @derived
    def sight(self) -> PartySight | None:
        """None unless what the players are shown depends on where the heroes stand."""
        if self.is_filtered or not self.has_sight:
            return None
        scene = self._current()
        far = scene.sight_range or math.hypot(scene.width, scene.height)
        eyes = {id: Eye(self._viewpoint(at, far), dark) for id, at, dark in self._eyes()}
        lights = {
            id: LightSource(self._viewpoint(at, max(bright, dim)), bright)
            for id, at, bright, dim in (self._lights() if scene.dark else ())
        }
        return PartySight(self.canvas, self._opaque(), scene.dark, eyes, lights)

    def is_out_of_sight(self, scene: str, point: Point) -> bool:
        """It is in the fog, or only remembered. A player's copy can tell only the first."""
        if self.is_fogged(scene, point):
            return True
        if scene != self.setup.scene:
            return self.scenes[scene].has_sight
        return self.sight is not None and not self.sight.sees_point(point)

    @property
    @derived_value
    def unseen(self) -> frozenset[str]:
        """The characters whose token on this scene the party does not see now."""
        mask = self.fog_mask_of(self.scene) if self.scene and not self.is_filtered else None
        if mask is None:
            return frozenset()
        tokens = list(self.placed.values())
        spots = {token.character: [token.point] for token in tokens}
        if sight := self.sight:
            spots = sight.seen_spots(tokens) | {id: spots[id] for id in sight.eyes}
        shown = (id for id, points in spots.items() if not all(map(mask.covers, points)))
        return frozenset(self.placed).difference(shown)

    @property
    @derived
    def known_doors(self) -> dict[str, Door]:
        """As the party last saw them. A secret one is among them only while it is open."""
        scene, doors = self._current().id, self._doors_as_last_seen()
        shown = (Door(id=id, scene=scene, **dict(doors[id])) for id in self._doors_out_of_the_fog())
        return {
            door.id: door.but(kind=DoorKind.DOOR) if door.kind is DoorKind.SECRET else door
            for door in shown
            if not door.looks_like_a_wall
        }

    @property
    @derived
    def known_walls(self) -> Walls | None:
        """With the secret doors, and under new keys: the stored ones tell how they were built."""
        scene, rows = self._current(), self._apparent_walls()
        if rows is None:
            return None
        mask = self.fog_mask_of(scene)
        pieces = revealed_pieces(rows, mask, scene.sight) if mask else map(tuple, rows.tolist())
        segments = {str(number): piece for number, piece in enumerate(pieces)}
        return Walls(id=f"{scene.id}-walls", scene=scene.id).but(segments=segments)

    @property
    @derived
    def known_geometry(self) -> Geometry:
        """With the obstacles that the party finds its way by."""
        geometry = self.geometry_of(self._current())
        if self.is_filtered:
            return geometry
        obstacles = Obstacles(self.known_walls, tuple(self.known_doors.values()))
        return replace(geometry, obstacles=obstacles)

    @property
    @derived_value
    def has_sight(self) -> bool:
        return self.scene is not None and self.scene.has_sight

    @derived
    def _current(self) -> Scene:
        """Derived, so that what is worked out from it outlasts a change of the setup."""
        return self.scenes[self.setup.scene]

    @property
    @derived_value
    def canvas(self) -> Canvas:
        return Canvas.of(self._current())

    @derived
    def _opaque(self) -> Obstacles:
        return self.geometry_of(self._current()).obstacles.opaque

    @derived
    def _viewpoint(self, point: Point, far: float) -> Viewpoint:
        """Kept from one command to the next, so that a step casts only the mover's rays again."""
        return Viewpoint(point, far, self._opaque(), self.canvas)

    @derived_value
    def _eyes(self) -> list[tuple[str, Point, float]]:
        geometry = self.geometry_of(self._current())
        standing = ((self.characters[id], token.point) for id, token in self.placed.items())
        return [
            (one.id, point, one.darkvision)
            for one, point in standing
            if one.is_hero and not (one.absent or one.hidden) and geometry.holds(point)
        ]

    @derived_value
    def _lights(self) -> list[tuple[str, Point, float, float]]:
        lamps = (lamp for lamp in self.where(Light, "scene", self.setup.scene) if lamp.lit)
        borne = ((id, self.placed.get(id), radii) for id, radii in self._carried_lights().items())
        return [
            *((lamp.id, lamp.point, lamp.bright, lamp.dim) for lamp in lamps),
            *((id, token.point, *radii) for id, token, radii in borne if token),
        ]

    @derived_value
    def _carried_lights(self) -> dict[str, tuple[float, float]]:
        """Their two radii, by bearer. A hidden character's light would give it away."""
        shown = {id: self.characters[id] for id in self.placed if not self.characters[id].hidden}
        lights = {id: (one.glow, 2 * one.glow) for id, one in shown.items() if one.glow}
        for torch in (each for each in self.torches.values() if each.character in shown):
            bright, dim = lights.get(torch.character, (0, 0))
            lights[torch.character] = max(bright, torch.bright), max(dim, torch.dim)
        return lights

    @derived_value
    def _doors_as_last_seen(self) -> dict[str, Doorway]:
        scene = self._current()
        doors = {door.id: door.doorway for door in self.where(Door, "scene", scene.id)}
        return dict(sorted((doors | self._remembered_doors()).items()))

    @derived_value
    def _remembered_doors(self) -> dict[str, Doorway]:
        fog = self.fog_of(self._current()) if self._current().has_sight else None
        return fog.doors if fog else {}

    @derived_value
    def _doors_out_of_the_fog(self) -> list[str]:
        doors = self._doors_as_last_seen().items()
        return [id for id, door in doors if not self.is_fogged(self.setup.scene, door.middle)]

    @derived_value
    def _secret_doors(self) -> tuple[Segment, ...]:
        doors = self._doors_as_last_seen().values()
        return tuple(door.ends for door in doors if door.looks_like_a_wall)

    @derived
    def _apparent_walls(self) -> Floats | None:
        walls, doors = self.walls_of(self._current()), self._secret_doors()
        if walls and walls.segments:
            return _joined_with(walls, doors=doors)
        return as_rows(joined(doors)) if doors else None


@while_alive
def _joined_with(walls: Walls, *, doors: tuple[Segment, ...]) -> Floats:
    return as_rows(joined((*walls.segments.values(), *doors)))
