"""Where the selected character can still go, as a path short enough to send at every move."""

from dataclasses import dataclass
from itertools import pairwise

from app.referee.view.seat_view import View
from app.rules.position import Position
from app.web.board.paths import UNIT, points_of, spot
from app.world.character import Character
from app.world.geometry.hexagons import HexGeometry
from app.world.geometry.layouts import DistanceUnit, Geometry
from app.world.geometry.libraries import Shape, shapely
from app.world.geometry.ways.planner import Planner
from app.world.scene import Point

LONGEST_PATH = 300
"""In bytes. A more ragged outline is smoothed until it fits."""
MOST_SQUARES = 30
"""On a grid, a longer move costs much to work out, and leaves the screen anyway."""


@dataclass(frozen=True)
class MovementRange:
    planner: Planner
    distance: float

    @property
    def geometry(self) -> Geometry:
        return self.planner.footing.geometry

    @property
    def start(self) -> Point:
        return self.planner.mover.point

    @property
    def inputs(self) -> tuple[object, ...]:
        geometry, footing = self.geometry, self.planner.footing
        ground = (
            geometry.scene,
            geometry.obstacles,
            geometry.zones.zones,
            footing.fog,
            footing.traps,
        )
        squares = self.distance / geometry.length_of(geometry.scene.metres)
        return (
            self.planner.mover,
            self.distance,
            *ground,
            footing.bystanders.near(self.start, squares),
        )

    @property
    def lands(self) -> list[str]:
        """The ids of the zones in reach, where the map has drawn them and they can be traced."""
        geometry = self.geometry
        if geometry.unit is not DistanceUnit.ZONE or geometry.scene.picture:
            return []
        here = geometry.zone_at(self.start)
        return [zone.id for _, zone in geometry.zones.within(here, self.distance)] if here else []

    @property
    def transform(self) -> str:
        across, down = self._grain
        scale = f"{UNIT * across:g}" if across == down else f"{UNIT * across:g} {UNIT * down:g}"
        return f"translate({spot(self._origin)}) scale({scale})"

    @property
    def path(self) -> str:
        """In whole grains from the origin, so that most numbers have one or two digits."""
        geometry, scene = self.geometry, self.geometry.scene
        area = shapely.union_all(self.planner.reach(self.distance))
        if geometry.unit is DistanceUnit.METRE:
            area = shapely.clip_by_rect(area, 0, 0, scene.width, scene.height)
        area = shapely.transform(area, lambda points: (points - self._origin) / self._grain)
        # Hexagons have no straight edge.
        tolerance, longest = 0.2, LONGEST_PATH * (2 if isinstance(geometry, HexGeometry) else 1)
        while len(path := _compact(area.simplify(tolerance, preserve_topology=False))) > longest:
            tolerance *= 1.3
        return path

    @property
    def _origin(self) -> Point:
        return self.geometry.scene.offset

    @property
    def _grain(self) -> Point:
        """In squares, across and down."""
        if isinstance(self.geometry, HexGeometry):
            return self.geometry.corner_spacing
        return (1, 1) if self.geometry.unit is DistanceUnit.SQUARE else (1 / 16, 1 / 16)


def movement_range(view: View, character: Character | None) -> MovementRange | None:
    campaign, geometry = view.campaign, view.campaign.geometry
    token = campaign.placed.get(character.id) if character else None
    if geometry is None or token is None or not view.controls(token.character):
        return None
    distance = view.game.map.movement_left(campaign, campaign.characters[token.character])
    too_far = geometry.unit is DistanceUnit.SQUARE and distance > MOST_SQUARES
    here = Position(campaign, geometry, token, view.game.map.is_in_the_way)
    return MovementRange(here.planner, distance) if distance and not too_far else None


def _compact(area: Shape) -> str:
    """Each step is relative to the last."""
    path = ""
    for ring in shapely.get_rings(shapely.get_parts(area)):
        corners = [(round(x), round(y)) for x, y in points_of(ring)[:-1]]
        steps = (_step(u - x, v - y) for (x, y), (u, v) in pairwise(corners))
        path += "M{} {}".format(*corners[0]) + "".join(steps) + "z"
    return path.replace(" -", "-")


def _step(across: int, down: int) -> str:
    return f"h{across}" if not down else f"v{down}" if not across else f"l{across} {down}"
