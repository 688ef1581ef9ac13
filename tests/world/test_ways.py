"""The shortest open way, against a plain breadth-first search and against geometry by hand."""

import math
import random
from collections import deque
from itertools import pairwise, product

import pytest
import shapely

from app.world.geometry.ways.bystanders import ANY_DETOUR, NO_DETOUR, SHORT_DETOUR, Bystanders
from app.world.geometry.ways.footing import Footing
from app.world.geometry.ways.planner import Planner
from app.world.scene import Token
from tests.world.test_layouts import laid_out


def token(point, size=1):
    return Token(id="t", scene="s", character="c", x=point[0], y=point[1], size=size)


def planner(start, *walls, layout="grid", foes=(), allies=(), fallen=(), size=1, side=12):
    others = {ANY_DETOUR: foes, SHORT_DETOUR: allies, NO_DETOUR: fallen}
    standing = [(token(point), detour) for detour, points in others.items() for point in points]
    bystanders = Bystanders(
        [each for each, _ in standing], [detour for _, detour in standing], size
    )
    geometry = laid_out(layout, *walls, width=side, height=side, metres=1)
    return Planner(Footing(geometry, None, bystanders), token(start, size))


def touches(way, walls):
    lines = shapely.MultiLineString([(wall[:2], wall[2:]) for wall in walls])
    return len(way.track) > 1 and shapely.LineString(way.track).intersects(lines)


def squares_from(start, walls, foes, side):
    """Walls lie along the grid. A diagonal is open if going round by one of its sides is."""

    def is_open(one, other):
        (x, y), (u, v) = sorted((one, other))
        edge = (u, y, u, y + 1) if x != u else (x, v, x + 1, v)
        return edge not in walls and min(other) >= 0 and max(other) < side

    lengths, left = {start: 0}, deque([start])
    while left:
        here = x, y = left.popleft()
        for there in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if there in lengths or there in foes:
                continue
            sides = {(x, there[1]), (there[0], y)} - {here, there}
            by_a_side = (is_open(here, by) and is_open(by, there) for by in sides)
            by_a_free_side = (is_open(here, by) and is_open(by, there) for by in sides - foes)
            if (all(by_a_side) or any(by_a_free_side)) if sides else is_open(here, there):
                lengths[there] = lengths[here] + 1
                left.append(there)
    return lengths


@pytest.mark.parametrize("seed", range(8))
def test_a_way_on_a_grid_is_as_long_as_a_breadth_first_search_finds(seed):
    luck, squares = random.Random(seed), list(product(range(12), repeat=2))
    edges = [(x, y, x + east, y + 1 - east) for x, y in squares for east in (0, 1)]
    walls, (start, *foes) = set(luck.sample(edges, 110)), luck.sample(squares, 1 + seed % 2 * 6)
    middle = {square: (square[0] + 0.5, square[1] + 0.5) for square in squares}
    ways = planner(middle[start], *walls, foes=[middle[foe] for foe in foes])
    expected = squares_from(start, walls, set(foes), 12)
    for goal in set(squares) - set(foes):
        way = ways.way_to(middle[goal])
        assert (way and way.length) == expected.get(goal), goal
        assert not (way and touches(way, walls))
    assert ways.reach(4).area == sum(length <= 4 for length in expected.values()) + len(
        [foe for foe in foes if ways.way_to(middle[foe]) and ways.way_to(middle[foe]).length <= 4]
    )


@pytest.mark.parametrize("layout", ["grid", "free", "hex"])
@pytest.mark.parametrize("seed", range(4))
def test_no_way_goes_through_a_wall(layout, seed):
    luck = random.Random(seed)

    def point():
        return round(luck.uniform(0, 12), 2), round(luck.uniform(0, 12), 2)

    corners = [point() for _ in range(25)]
    walls = [(x, y, x + luck.uniform(-4, 4), y + luck.uniform(-4, 4)) for x, y in corners]
    ways = planner(point(), *walls, layout=layout)
    found = {goal: way for goal in (point() for _ in range(25)) if (way := ways.way_to(goal))}
    assert found
    for goal, way in found.items():
        assert way.end == goal and not touches(way, walls)
        assert all(math.dist(*step) < 2.9 for step in pairwise(way.points))


@pytest.mark.parametrize("width", [1, 0.77])
def test_a_door_centred_on_a_grid_line_takes_one_step(width):
    walls = (6, 0, 6, 4 - width / 2), (6, 4 + width / 2, 6, 12)
    for row in (3.5, 4.5):
        way = planner((5.5, row), *walls).way_to((6.5, row))
        assert way.length == 1 and not touches(way, walls)


@pytest.mark.parametrize("layout", ["grid", "free", "hex"])
@pytest.mark.parametrize("gap", [0.01, 0.1, 0.2])
def test_nobody_gets_through_a_crack(layout, gap):
    walls = (6, 0, 6, 4.5 - gap / 2), (6, 4.5 + gap / 2, 6, 12)
    for start, goal in ((5.5, 6.5), (5.8, 6.2), (1.5, 10.5)):
        assert planner((start, 4.5), *walls, layout=layout).way_to((goal, 4.5)) is None


def test_nobody_gets_through_a_wall_by_stopping_on_it():
    ways = planner((5.5, 4.5), (6, 0, 6, 12), layout="free")
    assert ways.way_to((5.9995, 4.5)) is None and ways.way_to((5.95, 4.5))
    assert planner((5.95, 4.5), (6, 0, 6, 12), layout="free").way_to((6.5, 4.5)) is None


def test_a_corridor_that_lies_across_the_grid_can_be_walked():
    walls = (3, 0, 3, 3.5), (3, 3.5, 9, 3.5), (3, 4.5, 9, 4.5), (3, 4.5, 3, 12)
    way = planner((2.5, 3.5), *walls).way_to((9.5, 3.5))
    assert way.length in (7, 8) and not touches(way, walls)


def test_a_way_on_a_free_map_is_pulled_tight_round_a_corner():
    way = planner((2, 2), (6, 0, 6, 8), layout="free").way_to((10, 2))
    shortest = 2 * math.hypot(4, 6)
    assert shortest < way.length < 1.03 * shortest


CORRIDOR = (0, 4, 12, 4), (0, 5, 12, 5)


@pytest.mark.parametrize("layout", ["grid", "free"])
def test_a_foe_blocks_a_corridor_and_an_ally_or_a_body_does_not(layout):
    start, middle, goal = (1.5, 4.5), [(4.5, 4.5)], (7.5, 4.5)
    assert planner(start, *CORRIDOR, layout=layout, foes=middle).way_to(goal) is None
    for others in ({"allies": middle}, {"fallen": middle}):
        way = planner(start, *CORRIDOR, layout=layout, **others).way_to(goal)
        assert way.length == pytest.approx(6, abs=0.2)


def test_a_foe_just_beyond_a_door_holds_it():
    walls = (6, 0, 6, 4), (6, 5, 6, 12)
    assert planner((5.5, 4.5), *walls, foes=[(6.5, 4.5)]).way_to((8.5, 4.5)) is None


def test_a_way_goes_round_allies_where_there_is_room():
    allies = [(4.5, 3.5), (4.5, 4.5), (4.5, 5.5)]
    way = planner((3.5, 4.5), allies=allies).way_to((5.5, 4.5))
    assert way.length == 4 and not set(way.points) & set(allies)


def test_closing_in_goes_round_a_corner_and_round_those_in_front():
    target = (8.5, 1.5)
    behind_a_wall = planner((4.5, 1.5), (6, 0, 6, 6), foes=[target])
    way = behind_a_wall.towards(target, 99)
    assert way.length == 9 and math.dist(way.end, target) < 1.5
    assert behind_a_wall.towards(target, 4).points == way.points[:5]
    front = [(7.5, 0.5), (7.5, 1.5), (7.5, 2.5)]
    queueing = planner((6.5, 1.5), foes=[target], allies=front)
    assert queueing.towards(target, 3).end == (8.5, 2.5)
    assert queueing.towards(target, 1).end == (6.5, 2.5)


def test_with_no_room_beside_the_target_one_waits_behind_an_ally():
    ways = planner((1.5, 4.5), *CORRIDOR, foes=[(7.5, 4.5)], allies=[(6.5, 4.5)])
    assert ways.towards((7.5, 4.5), 99).end == (5.5, 4.5)


def test_a_large_token_keeps_to_the_corners_of_the_grid():
    way = planner((2, 2), (6, 0, 6, 6), size=2).way_to((10, 2))
    assert all(x % 1 == y % 1 == 0 for x, y in way.points)


def test_a_way_squeezes_between_a_wall_and_a_pillar_on_the_corner_of_a_square():
    """The gap is 0.6 wide, and its middle is on no line that a search would take."""
    corner = (5, 0, 5, 9), (0, 9, 5, 9)
    pillar = (3.6, 8, 4, 7.6), (4, 7.6, 4.4, 8), (4.4, 8, 4, 8.4), (4, 8.4, 3.6, 8)
    way = planner((4.5, 8.5), *corner, *pillar).way_to((2.5, 5.5))
    assert way.length == 3 and not touches(way, (*corner, *pillar))
