"""All the ground that the party may have seen so far, by the oracle."""

from collections import defaultdict

import shapely

from app.games import GAMES
from app.rules.position import Position
from tests.web.leaks.oracle import EDGE, FOG_EDGE, Sight, is_near


class Explored:
    def __init__(self):
        self._ground = defaultdict(shapely.Polygon)

    def of(self, campaign):
        return self._ground[campaign.scene.id]

    def add(self, campaign, sights):
        areas = [self.of(campaign), *(sight.felt for sight in sights)]
        self._ground[campaign.scene.id] = shapely.union_all(areas, grid_size=1e-6)

    def may_hold(self, campaign, shape):
        return is_near(self.of(campaign), shape, FOG_EDGE)

    def surely_holds(self, campaign, shape):
        """One side is enough for a door."""
        around = shape.centroid.buffer(EDGE)
        share = 0.49 if shape.geom_type == "LineString" else 0.99
        return (self.of(campaign) & around).area > share * around.area


def sights_on_the_way(before, after):
    """From each step of whoever has walked, and at last as things stand."""
    sights, is_in_the_way = [], GAMES[before.setup.game].map.is_in_the_way
    for id, token in after.placed.items():
        was = before.placed.get(id)
        has_walked = was and was.scene == token.scene and was.point != token.point
        if has_walked and (after.characters[id].is_hero or before.torches):
            way = Position.of(before, id, is_in_the_way).planner.way_to(token.point)
            sights += (Sight(before, {id: step.point}) for step in (way.steps if way else ()))
    return [*sights, Sight(after)]
