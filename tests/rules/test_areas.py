"""Where an area may be aimed, and whom it catches. No game is needed for that."""

import math
import random

import pytest
import shapely

from app.referee.rehearsal import scratch_draft
from app.rules.areas.laying import Delivery, lay
from app.rules.draft import Draft
from app.world.area import Area
from app.world.geometry.areas import Footprint
from app.world.scene import Token
from tests.helpers.memory.table import Table, refused
from tests.helpers.memory.two_rooms import AT_THE_DOOR, CRYPT, HALL, TwoRooms

BLAST = Area(size=3)


def token(point, size=1):
    return Token(id="t", scene="s", character="c", x=point[0], y=point[1], size=size)


def catches(footprint, point, size=1):
    return bool(footprint.caught([token(point, size)]))


def thrown(table, aim, area=BLAST, range=None):
    """As the player, on the whole campaign."""
    seat = table.campaign.seats[table.player]
    draft = Draft(table.campaign, table.view().game, seat, table.dice)
    return lay(draft, Delivery(area, table.hero, range), aim)


@pytest.mark.parametrize("layout", ["grid", "free", "zones", "hex"])
@pytest.mark.parametrize("shape", ["circle", "cone", "line"])
def test_in_the_open_a_token_is_caught_by_its_middle(layout, shape):
    table, chance = Table(), random.Random(1)
    table.do("scene.edit", layout=layout, width=20, height=20)
    area = Area(shape=shape, size=6, width=2)
    footprint = Footprint(table.campaign.geometry, area, (10, 10), (13, 14))
    for _ in range(200):
        x, y = chance.uniform(-8, 8), chance.uniform(-8, 8)
        along, aside = 0.6 * x + 0.8 * y, abs(0.8 * x - 0.6 * y)
        expected = {
            "circle": math.hypot(x, y) <= 6,
            "cone": math.hypot(x, y) <= 6 and aside <= along * math.tan(math.radians(30)),
            "line": 0 <= along <= 6 and aside <= 1,
        }[shape]
        assert catches(footprint, (10 + x, 10 + y)) == expected
        assert footprint.outline.intersects(shapely.Point(10 + x, 10 + y)) == expected


def test_the_edge_counts_and_a_large_token_is_caught_by_its_nearest_square():
    footprint = thrown(TwoRooms(), HALL)
    assert catches(footprint, (6.5, 4.5))
    assert not catches(footprint, (7.5, 4.5))
    assert catches(footprint, (7.5, 4.5), size=3)
    assert not catches(footprint, (8.5, 4.5), size=3)


@pytest.mark.parametrize(
    ("door", "passes"), [({}, False), ({"open": True}, True), ({"kind": "window"}, False)]
)
def test_only_an_open_door_lets_it_through(door, passes):
    table = TwoRooms()
    if door:
        table.do("door.set", door=table.door, **door)
    footprint = thrown(table, (8.5, 4.5))
    assert catches(footprint, (10.5, 4.5)) == passes
    assert not catches(footprint, (10.5, 2.5))


def test_a_large_token_that_overlaps_a_wall_is_safe_behind_it():
    footprint = thrown(TwoRooms(), (8.5, 2.5))
    assert not catches(footprint, (10.5, 2.5), size=3)


def test_a_point_has_to_be_in_range_on_the_map_and_in_a_clear_line():
    table = TwoRooms(sight=False, fog=False)
    assert thrown(table, (7.5, 8.5), range=4).source == (7.5, 8.5)
    for code, aim, range in (
        ("area.out-of-range", (8.5, 4.5), 4),
        ("area.off-the-map", (-1, 4), None),
        ("area.blocked", CRYPT, None),
        ("area.blocked", (10, 2.5), None),
    ):
        with refused(code):
            thrown(table, aim, range=range)
    with refused("area.no-direction"):
        thrown(table, HALL, Area(shape="cone"))


def test_ground_never_seen_is_refused_alike_whatever_is_there():
    table = TwoRooms()
    for aim in (CRYPT, (12.5, 7.5), (19.5, 9.5)):
        with refused("area.unexplored"):
            thrown(table, aim)


def test_an_obstacle_that_the_party_does_not_know_stops_it_without_a_refusal():
    table = TwoRooms(sight_range=3)
    table.do("door.set", door=table.door, open=True)
    for point in (AT_THE_DOOR, (12.5, 4.5), HALL):
        table.move(table.hero, point)
    table.do("door.set", door=table.door, open=False)
    aim = (12.5, 4.5)
    preview = lay(scratch_draft(table.view(table.player)), Delivery(BLAST, table.hero), aim)
    assert preview.source == aim
    burst = thrown(table, aim)
    assert 9.9 < burst.source[0] < 10
    assert not catches(burst, (10.5, 4.5))
