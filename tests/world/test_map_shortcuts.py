"""Each quick way of measuring a map gives what the slow and obvious way does."""

import math
import random
from itertools import combinations, groupby

import numpy as np
import pytest
import shapely

from app.world.caching.memo import while_alive
from app.world.geometry.fog import CELL, Canvas, FogMask
from app.world.geometry.obstacles import Obstacles
from app.world.geometry.revealed_lines import revealed_pieces
from app.world.geometry.sight import RAYS, look_around
from app.world.geometry.spots import Squares
from app.world.geometry.zones import GAP, SHARED_EDGE, ZoneMap
from app.world.scene import Border, Scene, Walls, Zone, border_key
from tests.helpers.data.maps import random_points, scattered_walls

SIDE = 12
SCENE = Scene(id="s", name="Scene", width=SIDE, height=SIDE)
FOG = FogMask(Canvas.of(SCENE), {})
MIDDLES = shapely.points(*np.meshgrid(*[(np.arange(SIDE * 8) + 0.5) / 8] * 2))
seeded = pytest.mark.parametrize("seed", range(8))


def on_sixteenths(points):
    """So that sides run through the very middles of cells."""
    return [(round(x * 2) / 2 + 1 / 16, round(y * 2) / 2 + 1 / 16) for x, y in points]


def obstacles(segments):
    return Obstacles(Walls(id="w", scene="s", segments={str(n): s for n, s in enumerate(segments)}))


def jumble(seed, count=9):
    luck = random.Random(seed)

    def zone(id):
        x, y, side = luck.randrange(4) * 3, luck.randrange(3) * 3, luck.choice((2, 2.7, 3, 3, 6))
        outline = (x, y), (x + side, y), (x + side, y + side), (x, y + side)
        return Zone(id=id, scene="s", name=id, terrain="", outline=outline)

    zones = [zone(id) for id in "abcdefghijklmnop"[:count]]
    borders = {
        border_key(one.id, other.id): Border(open=luck.random() < 0.6, skill=luck.choice(("", "a")))
        for one, other in luck.sample(list(combinations(zones, 2)), count)
    }
    return ZoneMap(SCENE.but(borders=borders), zones)


def is_open(zones, one, other):
    if ruled := zones.scene.borders.get(border_key(one.id, other.id)):
        return ruled.open
    a, b = shapely.Polygon(one.outline), shapely.Polygon(other.outline)
    shared = (a.boundary & b.buffer(GAP)).length, (b.boundary & a.buffer(GAP)).length
    return max(shared) >= SHARED_EDGE


@seeded
def test_passages_are_those_that_a_test_of_every_pair_finds(seed):
    zones = jumble(seed, 16)
    pairs = combinations(zones.zones.values(), 2)
    assert zones.passages() == [pair for pair in pairs if is_open(zones, *pair)]


@seeded
def test_a_route_is_the_best_of_all_the_ways(seed):
    zones = jumble(seed)
    start, *_ = every = list(zones.zones.values())
    best, ways = {}, [(0, "a")]
    while ways:
        for _, way in sorted(ways, reverse=True):
            if len(best.get(way[-1], way)) == len(way):
                best[way[-1]] = way
        ways = [
            (checks + bool(zones.border(zones.zones[way[-1]], step).skill), way + step.id)
            for checks, way in ways
            for step in every
            if step.id not in best and is_open(zones, zones.zones[way[-1]], step)
        ]
    routes = {end.id: zones.route(start, end) for end in every}
    assert best == {
        id: "a" + "".join(zone.id for zone in route)
        for id, route in routes.items()
        if route is not None
    }
    near = [(len(way) - 1, id) for id, way in sorted(best.items()) if len(way) <= 3]
    assert [(steps, zone.id) for steps, zone in zones.within(start, 2)] == near


@seeded
def test_a_point_is_in_the_nearest_zone_then_the_smallest_then_the_first(seed):
    zones = jumble(seed)
    shapes = {id: shapely.Polygon(zone.outline) for id, zone in zones.zones.items()}
    for x, y in random_points(60, SIDE + 3, seed):
        point = shapely.Point(round(x), round(y, 1))
        *_, id = min((shape.distance(point), shape.area, id) for id, shape in shapes.items())
        assert zones.zone_at((point.x, point.y)).id == id


@seeded
@pytest.mark.parametrize("radius", [0.1, 1.3, 5])
def test_a_brush_covers_the_cells_within_its_radius(seed, radius):
    stroke = [(x - 2, y - 2) for x, y in random_points(1 + seed, SIDE + 4, seed)]
    stroke += [(stroke[-1][0], 3.3), (5.1, 3.3), (5.1, 3.3)][: seed % 4]
    distances = shapely.distance(shapely.LineString([stroke[0], *stroke]), MIDDLES)
    assert np.array_equal(FOG.along(stroke, radius), distances < radius)


@seeded
@pytest.mark.parametrize("placed", [list, on_sixteenths])
def test_a_lasso_covers_the_cells_whose_middle_is_inside(seed, placed):
    lasso = shapely.Polygon(placed(random_points(3 + 3 * seed, SIDE + 1, seed)))
    area = shapely.make_valid(lasso, method="structure")
    assert np.array_equal(FOG.within(area), shapely.contains(area, MIDDLES))


@seeded
def test_the_pieces_of_a_wall_are_its_runs_of_revealed_points(seed):
    cells = FOG.along(random_points(9, SIDE, seed), 0.2 + seed / 4)
    walls = np.array([*scattered_walls(30, SIDE, 1 + seed, seed), (0, 0, 12, 0), (12, -1, 12, 13)])

    def is_shown(point):
        column, row = (min(int(each * 64 / CELL), SIDE * 8 - 1) for each in point)
        return min(point) >= 0 and max(point) <= SIDE and cells[row, column]

    pieces = []
    for x, y, u, v in walls.tolist():
        first, last = (x, u) if abs(u - x) >= abs(v - y) else (y, v)
        middles = ((n + 0.5) * CELL / 64 for n in range(-400, 400))
        shares = sorted((middle - first) / (last - first) for middle in middles)
        shares = [0, *(share for share in shares if 0 < share < 1), 1]
        points = [(x + (u - x) * share, y + (v - y) * share) for share in shares]
        runs = [list(run) for shown, run in groupby(points, is_shown) if shown]
        pieces += [(*run[0], *run[-1]) for run in runs if len(run) > 1]
    found = revealed_pieces(walls, FogMask(FOG.canvas, FOG.masks(cells)))
    assert np.array(found) == pytest.approx(np.array(sorted(pieces)), abs=1e-6)


@seeded
def test_the_nearest_walls_hide_no_more_than_they_should(seed):
    walls = scattered_walls(300, 40, 0.3 + seed / 2, seed)
    eye, *ends = map(tuple, random_points(100, 40, seed + 100))
    each = [obstacles([wall]) for wall in walls]
    depths = np.full(RAYS, 60.0)
    for one in each:
        depths = np.minimum(depths, look_around(eye, one, 60).depths)
    assert np.array_equal(look_around(eye, obstacles(walls), 60).depths, depths)
    every = shapely.MultiLineString([(row[:2], row[2:]) for row in obstacles(walls).segments])
    clear = [not every.intersects(shapely.LineString((eye, end))) for end in ends]
    assert obstacles(walls).reachable(eye, ends).tolist() == clear


@seeded
def test_squares_miss_nothing_within_a_side(seed):
    points = [(x - 5, y - 5) for x, y in random_points(80, 10, seed)]
    squares = Squares(((point, point) for point in points), side=1.5)
    for point in points:
        near = [other for other in points if math.dist(point, other) <= 1.5]
        assert [other for other in squares.about(point) if other in near] == near


def test_an_answer_is_kept_until_one_of_its_entities_is_freed():
    made, freed = [], []

    class Answer:
        def __del__(self):
            freed.append(1)

    @while_alive
    def work_out(*_scenes):
        made.append(1)
        return Answer()

    scenes = [SCENE.but() for _ in range(5000)]
    for _ in range(2):
        assert all(work_out(SCENE, scene) for scene in scenes)
    assert (len(made), len(freed)) == (5000, 0)
    del scenes[1000:]
    assert len(freed) == 4000
