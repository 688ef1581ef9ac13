"""The geometry of hexagons, against a search through the list of their middles."""

import math
import random
from itertools import product

import pytest
import shapely

from app.world.area import Area, AreaShape
from app.world.geometry.areas import Footprint
from app.world.geometry.hexagons import HexGeometry
from app.world.geometry.obstacles import Obstacles
from app.world.geometry.ways.bystanders import ANY_DETOUR, Bystanders
from app.world.geometry.ways.footing import Footing
from app.world.geometry.ways.planner import Planner
from app.world.geometry.zones import ZoneMap
from app.world.scene import Scene, Token, Walls
from tests.helpers.data.hexagons import HIGH, corners, middles, steps_from

SIDE = 14


@pytest.fixture(params=list(product(("pointed", "flat"), ((0, 0), (0.7, 0.3)))), ids=str)
def geometry(request):
    way, offset = request.param
    fields = {"hexagons": way, "offset": offset, "width": SIDE, "height": SIDE}
    scene = Scene(id="s", name="Moor", layout="hex", **fields)
    return HexGeometry(scene, ZoneMap(scene, ()), Obstacles())


@pytest.fixture
def spots(geometry):
    return middles(SIDE, SIDE, geometry.scene.hexagons == "flat", geometry.scene.offset)


def token(point, size=1):
    return Token(id="t", scene="s", character="c", x=point[0], y=point[1], size=size)


def nearest(spots, point):
    return min(spots, key=lambda spot: math.dist(spot, point))


def test_a_point_snaps_to_the_nearest_middle(geometry, spots):
    chance = random.Random(1)
    for _ in range(100):
        point = chance.uniform(1, SIDE - 1), chance.uniform(1, SIDE - 1)
        assert geometry.snap(point, 1) == nearest(spots, point)


def test_distance_is_the_number_of_steps(geometry, spots):
    start = nearest(spots, (5, 6))
    steps = steps_from([start], spots)
    assert {spot: geometry.distance(start, spot) for spot in spots} == steps
    assert geometry.metres(start, spots[0]) == steps[spots[0]] * 1.5


def test_each_hexagon_has_a_column_and_a_row_of_its_own(geometry, spots):
    names = {geometry.square_of(spot) for spot in spots}
    assert len(names) == len(spots)
    lines = {name[geometry.scene.hexagons != "flat"] for name in names}
    assert len(lines) == geometry.size[geometry.scene.hexagons != "flat"]


@pytest.mark.parametrize(("size", "count"), [(0.5, 1), (1, 1), (2, 3), (3, 7), (4, 12), (6, 27)])
def test_a_large_token_covers_the_nearest_hexagons(geometry, spots, size, count):
    point = geometry.snap((7, 7), size)
    assert geometry.snap(point, size) == point
    by_distance = sorted(spots, key=lambda spot: math.dist(spot, point))
    assert geometry.covered(token(point, size)) == set(by_distance[:count])


@pytest.mark.parametrize(("size", "other_size"), [(1, 1), (2, 1), (2, 2), (3, 2), (4, 3)])
def test_the_gap_is_between_the_nearest_hexagons_of_each(geometry, spots, size, other_size):
    one = token(geometry.snap((7, 7), size), size)
    steps = steps_from(list(geometry.covered(one)), spots)
    for spot in spots:
        other = token(geometry.snap(spot, other_size), other_size)
        if (covered := geometry.covered(other)) <= steps.keys():
            assert max(-1, geometry.gap(one, other)) == min(map(steps.get, covered)) - 1


def test_a_large_token_counts_its_steps_as_any_other(geometry, spots):
    start = nearest(spots, (7, 7))
    corner = geometry.snap(start, 2)
    for spot, steps in steps_from([start], spots).items():
        moved = tuple(round(corner[axis] + spot[axis] - start[axis], 4) for axis in (0, 1))
        assert geometry.distance(corner, moved) == steps


def test_the_shape_of_some_hexagons_is_one_outline(geometry, spots):
    middle = nearest(spots, (7, 7))
    seven = [spot for spot in spots if math.dist(spot, middle) < 1.01]
    flat = geometry.scene.hexagons == "flat"
    alone = shapely.Polygon(corners(middle, flat))
    assert geometry.cells([middle]).symmetric_difference(alone).area < 1e-3
    shape = geometry.cells(seven)
    assert (shape.area, shape.length) == pytest.approx((7 * HIGH * 3 / 4, 18 * HIGH / 2))
    assert geometry.cells([]).is_empty


def caught(geometry, spots, area, source, aim):
    return {one.point for one in Footprint(geometry, area, source, aim).caught(map(token, spots))}


@pytest.mark.parametrize("radius", [1, 2, 3, 5])
def test_a_circle_catches_that_many_rings(geometry, spots, radius):
    middle = nearest(spots, (7, 7))
    rings = {spot for spot, steps in steps_from([middle], spots).items() if steps <= radius}
    assert caught(geometry, spots, Area(size=radius), middle, middle) == rings
    assert len(rings) == 1 + 3 * radius * (radius + 1)


def test_a_line_and_a_cone_catch_as_many_in_each_of_the_six_directions(geometry, spots):
    """Its own hexagon counts. A cone along a corner is a triangle, and a line is a row."""
    middle, flat = nearest(spots, (7, 7)), geometry.scene.hexagons == "flat"
    for neighbour in (spot for spot in spots if 0.99 < math.dist(spot, middle) < 1.01):
        assert (
            len(caught(geometry, spots, Area(shape=AreaShape.LINE, size=4), middle, neighbour)) == 5
        )
    for corner in corners(middle, flat):
        cone = Area(shape=AreaShape.CONE, size=3)
        assert len(caught(geometry, spots, cone, middle, corner)) == 1 + 2 + 3 + 4


def planner(geometry, mover, walls=(), others=()):
    built = Walls(id="w", scene="s", segments={str(n): wall for n, wall in enumerate(walls)})
    walled = HexGeometry(geometry.scene, geometry.zones, Obstacles(built))
    return Planner(
        Footing(walled, None, Bystanders(others, [ANY_DETOUR] * len(others), mover.size)), mover
    )


@pytest.mark.parametrize("seed", range(2))
def test_ways_and_reach_through_a_maze_are_those_of_a_plain_search(geometry, spots, seed):
    chance, flat = random.Random(seed), geometry.scene.hexagons == "flat"
    rings = (corners(spot, flat) for spot in spots)
    sides = [(*ring[rank], *ring[rank + 1]) for ring in rings for rank in range(3)]
    walls = chance.sample(sides, len(sides) * 2 // 5)
    lines = shapely.MultiLineString([(wall[:2], wall[2:]) for wall in walls])
    start = nearest(spots, (7, 7))
    steps = steps_from([start], spots, lambda *ends: not shapely.LineString(ends).intersects(lines))
    ways = planner(geometry, token(start), walls)
    # At the scene's edge, the hexagons that it cuts have no middle on it, and no walls here.
    inner = [spot for spot in spots if all(1 < at < SIDE - 1 for at in spot)]
    for goal in chance.sample([spot for spot in inner if spot in steps], 25):
        way = ways.way_to(goal)
        assert way.length == steps[goal]
        assert all(math.dist(at, nearest(spots, at)) < 1e-3 for at in way.points)
        assert goal == start or not shapely.LineString(way.track).intersects(lines)
    reach = ways.reach(5)
    within = {spot for spot in spots if reach.contains(shapely.Point(spot))}
    assert within == {spot for spot, count in steps.items() if count <= 5}


@pytest.mark.parametrize(
    ("size", "other_size"), [(1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (1, 4), (3, 4)]
)
def test_closing_in_ends_in_contact(geometry, spots, size, other_size):
    target = token(geometry.snap((7, 7), other_size), other_size)
    for start in [spot for spot in spots if 5.2 < math.dist(spot, (7, 7)) < 6.2][::3]:
        mover = token(geometry.snap(start, size), size)
        way = planner(geometry, mover, others=[target]).towards(target.point, 99, other_size)
        assert geometry.gap(token(way.end, size), target) == 0
