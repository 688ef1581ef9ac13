"""Which zones are neighbours, and the ways between them."""

import math

import pytest

from app.world.geometry.zones import ZoneMap, is_drawable
from app.world.scene import Border, Scene, Zone, border_key


def box(x, y, width=4, height=4):
    return (x, y), (x + width, y), (x + width, y + height), (x, y + height)


def zone_map(borders=None, **outlines):
    ruled = {border_key(*pair): border for pair, border in (borders or {}).items()}
    zones = (Zone(id=id, scene="s", name=id, terrain="", outline=o) for id, o in outlines.items())
    return ZoneMap(Scene(id="s", name="Scene", borders=ruled), zones)


def courtyard(**borders):
    """a b
    c d"""
    return zone_map(borders, a=box(0, 0), b=box(4, 0), c=box(0, 4), d=box(4, 4))


def neighbours(zones, id):
    return "".join(zone.id for zone in zones.neighbours(zones.zones[id]))


def route(zones, start, end):
    steps = zones.route(zones.zones[start], zones.zones[end])
    return None if steps is None else "".join(zone.id for zone in steps)


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        pytest.param(box(4, 0), True, id="a shared side"),
        pytest.param(box(4.3, 0), True, id="a hand's gap"),
        pytest.param(box(3, 1), True, id="an overlap"),
        pytest.param(box(1, 1, 2, 2), True, id="one inside the other"),
        pytest.param(box(4, 4), False, id="a shared corner"),
        pytest.param(box(4, 3.5), False, id="half a square in common"),
        pytest.param(box(5, 0), False, id="a square apart"),
    ],
)
def test_zones_touch_along_a_side(other, expected):
    zones = zone_map(a=box(0, 0), b=other)
    assert (neighbours(zones, "a"), neighbours(zones, "b")) == (
        ("b", "a") if expected else ("", "")
    )


def test_a_corner_is_not_a_passage():
    assert neighbours(courtyard(), "a") == "bc"
    assert len(courtyard().passages()) == 4


def test_the_gm_outranks_the_outlines_from_both_sides():
    zones = courtyard(ab=Border(open=False), ad=Border(open=True))
    assert [neighbours(zones, id) for id in "abd"] == ["cd", "d", "abc"]


def test_a_route_lists_the_zones_entered():
    assert [route(courtyard(), "a", end) for end in "abd"] == ["", "b", "bd"]


def test_a_route_goes_round_a_closed_border():
    assert route(courtyard(ab=Border(open=False)), "a", "b") == "cdb"


@pytest.mark.parametrize("border", ["ab", "bd"])
def test_of_two_equal_routes_the_one_without_a_check_wins(border):
    assert route(courtyard(**{border: Border(skill="climb")}), "a", "d") == "cd"


def test_there_is_no_route_to_an_island():
    assert route(zone_map(a=box(0, 0), b=box(9, 0)), "a", "b") is None


def test_a_point_is_in_the_smallest_zone_around_it_or_else_the_nearest():
    zones = zone_map(field=box(0, 0, 8, 8), hut=box(2, 2, 2, 2), wood=box(9, 0))
    found = [zones.zone_at(point).id for point in ((3, 3), (6, 6), (8.8, 1))]
    assert found == ["hut", "field", "wood"]


def test_a_free_spot_is_in_its_zone_and_clear_of_other_tokens():
    zones = zone_map(field=box(0, 0, 8, 8), hut=box(3, 3, 2, 2))
    spot = zones.free_spot(zones.zones["field"], [(4, 6)])
    assert zones.zone_at(spot).id == "field"
    assert math.dist(spot, (4, 6)) >= 2


def test_an_outline_must_hold_a_token_and_not_cross_itself():
    assert is_drawable(box(0, 0, 1, 1))
    assert not is_drawable(box(0, 0, 0.5, 0.5))
    assert not is_drawable(((0, 0), (6, 4), (6, 0), (0, 9)))
