"""What the party sees, from Shapely's lines and distances and none of the product's geometry."""

import math
from functools import lru_cache

import shapely
from shapely import LineString, Point, Polygon
from shapely.ops import substring

EDGE = 0.2
"""In squares. What is this near to the edge of sight may be seen or not."""
FOG_EDGE = 0.45
"""Fog is made of cells, and lifts from the one behind a wall."""
TOUCH = 1.5
FAR = 200


class Sight:
    """The ground that is `seen`, and with what the heroes can touch in the dark, `felt`."""

    def __init__(self, campaign, moved=None):
        """`moved` puts some characters elsewhere, by id."""
        scene = campaign.scene
        places = {id: token.point for id, token in campaign.placed.items()} | (moved or {})
        places = {id: at for id, at in places.items() if not campaign.characters[id].hidden}
        doors = (d for d in on_scene(campaign, "doors") if d.kind != "window" and not d.open)
        opaque = (*wall_segments(campaign), *(door.ends for door in doors))
        lights = [(lamp.point, lamp) for lamp in on_scene(campaign, "lights") if lamp.lit]
        torches = (each for each in campaign.torches.values() if each.character in places)
        lights += ((places[torch.character], torch) for torch in torches)
        self._lights, self._opaque = lights if scene.dark else [], opaque
        lit = shapely.union_all([_within(at, it.dim, opaque) for at, it in self._lights])
        seen, touched = [], []
        for hero in (one for one in campaign.party if one.id in places):
            in_view = _within(places[hero.id], FAR / 4, opaque)
            unlit = _within(places[hero.id], hero.darkvision, opaque)
            seen.append((in_view & lit) | unlit if scene.dark else in_view)
            touched.append(_within(places[hero.id], TOUCH, opaque))
        self.seen, self.felt = _solid(seen), _solid(seen + touched)

    @property
    def lights(self):
        """Those whose light reaches what is seen."""
        pools = ((at, it, _within(at, it.dim, self._opaque)) for at, it in self._lights)
        return {(at, it.bright, it.dim) for at, it, pool in pools if pool.intersects(self.seen)}

    def may_see(self, point):
        return is_near(self.seen, Point(point), EDGE)

    def plainly_sees(self, point):
        return self.seen.contains(Point(point).buffer(EDGE))

    def faces(self, shape):
        """Whether it plainly sees a feature, or one side of a door."""
        if shape.geom_type != "LineString":
            return self.plainly_sees(shape.centroid.coords[0])
        sides = (substring(shape.offset_curve(side), 0.2, 0.8, True) for side in (0.1, -0.1))
        return any(self.seen.contains(side.buffer(0.08)) for side in sides)

    def may_notice(self, shape):
        return is_near(self.felt, shape, EDGE)


def is_near(area, shape, margin):
    return shapely.dwithin(area, shape, margin)


def on_scene(campaign, collection):
    return [it for it in campaign.collection(collection).values() if it.scene == campaign.scene.id]


def wall_segments(campaign):
    return [ends for walls in on_scene(campaign, "walls") for ends in walls.segments.values()]


def line(ends):
    return LineString((ends[:2], ends[2:]))


def apparent_walls(campaign):
    secret = (d.ends for d in on_scene(campaign, "doors") if d.kind == "secret" and not d.open)
    return shapely.MultiLineString([line(ends) for ends in (*wall_segments(campaign), *secret)])


def looks(campaign):
    """By door and by feature: how it looks, or None if it does not show, and where it is."""
    doors = {
        it.id: ((it.ends, it.open) if it.open or it.kind != "secret" else None, line(it.ends))
        for it in on_scene(campaign, "doors")
    }
    return doors | {
        it.id: (None if it.secret else (*it.point, it.opened), patch(it))
        for it in on_scene(campaign, "features")
    }


def patch(feature):
    return shapely.MultiPoint(feature.spots)


def _solid(areas):
    """Without the line that the two sides of a wall have in common."""
    return shapely.union_all([area.buffer(-1e-4) for area in areas])


@lru_cache(maxsize=2048)
def _within(eye, radius, opaque):
    shadows = [shadow for ends in opaque if (shadow := _shadow(eye, ends)).area > 1e-6]
    return Point(eye).buffer(radius) - shapely.union_all(shadows, grid_size=1e-7)


def _shadow(eye, ends):
    def far(x, y):
        share = FAR / max(math.hypot(x, y), 1e-9)
        return x * share, y * share

    (x, y), (u, v) = (far(ends[n] - eye[0], ends[n + 1] - eye[1]) for n in (0, 2))
    rim = ((eye[0] + east, eye[1] + south) for east, south in ((u, v), far(x + u, y + v), (x, y)))
    return Polygon((ends[:2], ends[2:], *rim)).buffer(0)
