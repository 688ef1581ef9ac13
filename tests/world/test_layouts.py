"""The same questions, asked of each layout."""

import math

import pytest

from app.world.geometry.maps import LAYOUTS
from app.world.geometry.obstacles import Obstacles
from app.world.geometry.zones import ZoneMap
from app.world.scene import Door, Layout, Scene, Walls, Zone


def laid_out(layout, *walls, doors=(), **fields):
    """Twelve squares by four of 2 m: a meadow, a marsh and a forest side by side, then nothing."""
    scene = Scene(
        id="s", name="S", layout=layout, **{"width": 16, "height": 4, "metres": 2} | fields
    )
    zones = (
        Zone(
            id=name,
            scene="s",
            name=name,
            terrain=name,
            outline=((x, 0), (x + 4, 0), (x + 4, 4), (x, 4)),
        )
        for name, x in (("meadow", 0), ("marsh", 4), ("forest", 8))
    )
    built = Walls(id="w", scene="s", segments={str(n): wall for n, wall in enumerate(walls)})
    return LAYOUTS[Layout(layout)](scene, ZoneMap(scene, zones), Obstacles(built, doors))


@pytest.mark.parametrize(
    ("layout", "unit", "distance"),
    [("zones", "zone", 2), ("grid", "square", 8), ("free", "metre", 2 * math.sqrt(73))],
)
def test_distance_is_in_the_layouts_unit(layout, unit, distance):
    geometry = laid_out(layout)
    assert geometry.unit == unit
    assert geometry.distance((0.5, 0.5), (8.5, 3.5)) == pytest.approx(distance)


@pytest.mark.parametrize(("layout", "beyond"), [("zones", "forest"), ("grid", ""), ("free", "")])
def test_only_the_zones_layout_has_no_gaps(layout, beyond):
    geometry = laid_out(layout)
    zones = (geometry.zone_at(point) for point in ((5, 1), (14, 1)))
    assert [zone.terrain if zone else "" for zone in zones] == ["marsh", beyond]


@pytest.mark.parametrize(
    ("layout", "length", "area"), [("zones", 1, 48), ("grid", 1, 9), ("free", 2, math.pi)]
)
def test_reach_is_what_lies_within_that_distance(layout, length, area):
    assert laid_out(layout).reach((5.5, 1.5), length).area == pytest.approx(area, rel=1e-4)


@pytest.mark.parametrize(("layout", "length", "area"), [("grid", 1, 6), ("free", 2, 2.5274)])
def test_a_wall_cuts_the_reach(layout, length, area):
    """The circle of radius 1 loses a segment of π/3 − √3/4."""
    reach = laid_out(layout, (6, 0, 6, 4)).reach((5.5, 1.5), length)
    assert reach.area == pytest.approx(area, rel=1e-3)


def test_an_offset_grid_counts_the_squares_that_the_edges_cut():
    grid = laid_out("grid", offset=(0.25, 0), width=10)
    assert (grid.size, laid_out("grid").size) == ((11, 4), (16, 4))
    assert (grid.distance((0.3, 1), (1.2, 1)), grid.distance((1.2, 1), (1.3, 1))) == (0, 1)


def test_a_door_is_a_wall_while_it_is_closed():
    door = Door(id="d", scene="s", ends=(6, 1, 6, 2))
    for open_ in (False, True):
        grid = laid_out("grid", (6, 0, 6, 1), (6, 2, 6, 4), doors=(door.but(open=open_),))
        assert grid.is_clear((5.5, 1.5), (6.5, 1.5)) is open_
        assert not grid.is_clear((5.5, 0.5), (6.5, 0.5))


def test_nobody_slips_through_a_corner_or_round_the_outside_or_sticks_on_a_wall():
    grid = laid_out("grid", (6, 0, 6, 2), (6, 2, 8, 2))
    assert not grid.is_clear((5.5, 2.5), (6.5, 1.5))
    assert not grid.is_clear((5.5, 0.5), (5.5, -1))
    assert grid.is_clear((6, 1), (5.5, 1.5)) and grid.is_clear((6, 1), (6.5, 1.5))


def test_newcomers_fill_the_squares_of_one_room_first():
    grid, taken = laid_out("grid", (9, 0, 9, 4), (7, 0, 7, 4)), []
    for _ in range(9):
        taken.append(grid.free_spot(None, taken))
    assert set(taken[:8]) == {(x, y + 0.5) for x in (7.5, 8.5) for y in range(4)}
    assert taken[8] not in taken[:8]


def test_an_approach_stops_beside_its_goal_or_where_the_move_runs_out():
    grid, goal = laid_out("grid"), (9.5, 1.5)
    assert grid.approach((0.5, 1.5), goal, 100, [goal]) == (8.5, 1.5)
    assert grid.approach((0.5, 1.5), goal, 7, [goal]) == (3.5, 1.5)
    assert laid_out("grid", (2, 0, 2, 4)).approach((0.5, 1.5), goal, 100, [goal]) == (1.5, 1.5)
