"""The geometry of hexagons, against a search through the list of their middles."""

import math
import random
from itertools import product

import pytest
import shapely

from app.world.geometry.hexagons import HexGeometry
from app.world.geometry.obstacles import Obstacles
from app.world.geometry.zones import ZoneMap
from app.world.scene import Scene, Token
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
