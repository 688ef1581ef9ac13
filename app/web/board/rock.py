"""The solid rock of a dungeon that has no picture. Only the GM sees it: players have fog there."""

from app.referee.view.seat_view import View
from app.web.board.paths import ruled
from app.world.caching.memo import while_alive
from app.world.feature import FeatureKind
from app.world.geometry.libraries import Shape, shapely
from app.world.queries.features import features_on
from app.world.scene import Layout, Scene, Walls

MOST_WALLS = 500
"""With more, the outline would weigh on every page, and on each wall that is built."""
WAYS_IN = FeatureKind.ENTRANCE, FeatureKind.STAIRS


def rock(view: View, scene: Scene) -> str:
    """What the walls cut off from the entrance, the stairs and all else that is placed."""
    walls, features = view.campaign.walls_of(scene), features_on(view.campaign, scene.id)
    is_drawn = scene.has_sight and not (scene.picture or scene.talk or scene.layout is Layout.ZONES)
    if not (view.seat.is_gm and is_drawn and walls and len(walls.segments) <= MOST_WALLS):
        return ""
    if not any(feature.kind in WAYS_IN for feature in features):
        return ""
    placed = shapely.MultiPoint([feature.point for feature in features])
    return "".join(path for face, path in _faces(walls, scene) if not face.intersects(placed))


@while_alive
def _faces(walls: Walls, scene: Scene) -> list[tuple[Shape, str]]:
    """The parts that the walls cut the scene into. Doors cut nothing."""
    whole: Shape = shapely.box(0, 0, scene.width, scene.height)
    lines = (shapely.LineString([ends[:2], ends[2:]]) for ends in walls.segments.values())
    faces = shapely.polygonize([shapely.union_all([whole.boundary, *lines])]).geoms
    return [(face, ruled(face)) for face in faces]
