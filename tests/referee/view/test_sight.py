"""Unseen, remembered and seen now; light; windows and secret doors."""

import pytest

from app.world.scene import Light
from app.world.torch import Torch
from tests.helpers.memory.table import Table, refused
from tests.helpers.memory.two_rooms import AT_THE_DOOR, CRYPT, HALL, TwoRooms

IN_THE_CRYPT = (10.5, 4.5)


@pytest.fixture
def explored():
    """The hero has been in the crypt, and has come back and shut the door."""
    table = TwoRooms()
    table.do("door.create", ends=(19, 4, 19, 5))
    table.far_door = max(table.campaign.doors)
    table.do("door.set", door=table.door, open=True)
    table.move(table.hero, IN_THE_CRYPT)
    table.move(table.hero, AT_THE_DOOR)
    table.do("door.set", door=table.door, open=False)
    return table


def with_entity(table, entity):
    """Followed by a step, so that the party looks."""
    table.campaign = table.campaign.with_entity(entity.collection, entity.id, entity)
    x, y = table.campaign.placed[table.hero].point
    table.move(table.hero, (x, y + 1))
    table.move(table.hero, (x, y))


def test_remembered_ground_shows_nobody(explored):
    assert not explored.fogged(CRYPT)
    explored.do("character.create", name="Goblin", side="adversary", place=True, point=(12.5, 2.5))
    moved = explored.move(explored.id("Goblin"), (11.5, 4.5))
    assert list(explored.known.characters) == list(explored.known.placed) == [explored.hero]
    assert explored.told(moved, explored.player) == ""


def test_without_sight_all_that_is_revealed_shows(explored):
    explored.do("scene.edit", sight=False)
    assert explored.ghoul in explored.known.placed


def test_a_player_cannot_take_back_having_seen_someone(explored):
    explored.do("door.set", door=explored.door, open=True, by=explored.player)
    assert explored.ghoul in explored.known.placed
    with refused("undo-rolled"):
        explored.do("journal.undo", by=explored.player)


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("door.set", {"open": True}),
        ("door.set", {"kind": "secret"}),
        ("door.set", {"kind": "window"}),
        ("door.delete", {}),
    ],
)
def test_a_door_out_of_sight_stays_as_it_was_last_seen(explored, type, fields):
    before = explored.known
    entry = explored.do(type, door=explored.far_door, **fields)
    for name in ("doors", "walls", "fogs"):
        assert explored.known.collection(name) == before.collection(name)
    assert explored.told(entry, explored.player) == ""
    with refused("door-too-far"):
        explored.do("door.set", door=explored.far_door, open=True, by=explored.player)
    explored.do("door.set", door=explored.door, open=True, by=explored.player)
    assert explored.known.doors.get(explored.far_door) != before.doors[explored.far_door]
    assert not explored.campaign.fog_of(explored.campaign.scene).doors


def test_a_door_cut_out_of_sight_is_still_a_wall(explored):
    before = explored.known
    explored.do("door.create", ends=(14, 9, 15, 9), open=True)
    assert (explored.known.doors, explored.known.walls) == (before.doors, before.walls)


def test_a_window_stops_feet_and_not_eyes():
    table = TwoRooms()
    table.do("door.set", door=table.door, open=True)
    table.do("door.set", door=table.door, kind="window")
    table.move(table.hero, AT_THE_DOOR, by=table.player)
    assert table.ghoul in table.known.placed
    assert not table.campaign.geometry.is_clear(AT_THE_DOOR, IN_THE_CRYPT)
    with refused("window-shut"):
        table.do("door.set", door=table.door, open=True, by=table.player)
    with refused("gm-only"):
        table.do("door.set", door=table.door, kind="door", by=table.player)


@pytest.mark.parametrize("fog", [{}, {"fog": True}, {"sight": True}])
@pytest.mark.parametrize(
    ("wall", "door"),
    [
        ([(10, 9), (10, 1)], (10, 4, 10, 5)),
        ([(8, 1), (13, 8)], (9.6667, 3.3333, 10.34, 4.26)),
    ],
)
def test_a_secret_door_is_the_same_bytes_as_a_wall(wall, door, fog):
    def built(**kind):
        table = Table()
        table.do("scene.edit", layout="grid", **fog)
        table.do("character.create", name="Aude", place=True, point=HALL)
        table.player = table.join("Inès", table.id("Aude"))
        table.do("wall.create", points=wall)
        if kind:
            table.do("door.create", ends=door, **kind)
        if "fog" in fog:
            table.do("fog.paint", outline=[(0, 0), (11, 0), (11, 6), (0, 6)])
        return table

    plain, secret = built(), built(kind="secret")
    for name in ("walls", "doors", "fogs"):
        known = (each.view(each.player).campaign.collection(name) for each in (plain, secret))
        assert len({repr(dict(each)) for each in known}) == 1
    with refused("not-found"):
        secret.do("door.set", door=max(secret.campaign.doors), open=True, by=secret.player)


def test_a_secret_door_is_found_when_the_gm_opens_it_or_makes_it_a_door():
    for fields in ({"open": True}, {"kind": "door"}):
        table = TwoRooms()
        table.do("door.set", door=table.door, kind="secret")
        assert table.known.doors == {}
        found = table.do("door.set", door=table.door, **fields)
        assert table.known.doors[table.door].kind == "door"
        assert table.told(found, table.player) == "A secret door is found."


def test_walls_that_meet_a_seen_one_from_behind_leave_no_trace():
    plain, with_a_corridor = TwoRooms(sight=False), TwoRooms(sight=False)
    for points in ([(10, 2), (14, 2)], [(10, 3), (13, 6)], [(1, 9), (1, 10)], [(4, 0), (4, 1)]):
        with_a_corridor.do("wall.create", points=points)
    for table in (plain, with_a_corridor):
        table.do("scene.edit", sight=True)
    assert with_a_corridor.known.walls == plain.known.walls
    assert with_a_corridor.known.fogs == plain.known.fogs
    seen = (each.campaign.sight.seen_area for each in (plain, with_a_corridor))
    assert len({area.wkt for area in seen}) == 1


def test_a_crack_between_two_walls_shows_nobody():
    table = TwoRooms()
    table.do("wall.create", points=[(10, 4), (10, 4.495)])
    table.do("wall.create", points=[(10, 4.505), (10, 5)])
    table.do("door.delete", door=table.door)
    table.move(table.hero, AT_THE_DOOR)
    assert table.ghoul not in table.known.placed and table.fogged(IN_THE_CRYPT)


def test_neighbours_across_the_edge_of_a_doorway_see_and_reach_each_other():
    table = TwoRooms()
    table.move(table.hero, (9.5, 3.5))
    table.move(table.ghoul, IN_THE_CRYPT)
    table.do("door.set", door=table.door, open=True)
    assert table.ghoul in table.known.placed
    assert table.campaign.geometry.is_clear((9.5, 3.5), IN_THE_CRYPT)
    assert not table.campaign.geometry.is_clear((9.5, 3.5), (10.5, 3.5))


def test_someone_pressed_against_the_far_side_of_a_wall_is_not_seen():
    table = TwoRooms()
    table.move(table.ghoul, (10.05, 2.5))
    assert table.ghoul not in table.known.placed


@pytest.fixture
def dark():
    table = TwoRooms(dark=True)
    table.move(table.ghoul, (8.5, 4.5))
    return table


def test_in_the_dark_a_hero_knows_only_the_ground_at_hand(dark):
    assert not dark.fogged((4.5, 5.5)) and dark.fogged((5.5, 4.5))
    dark.move(dark.ghoul, (4.5, 4.5))
    assert list(dark.known.placed) == [dark.hero]


@pytest.mark.parametrize(("radius", "is_seen"), [(4.5, False), (5.5, True)])
def test_a_torch_and_darkvision_reach_as_far_as_they_say(dark, radius, is_seen):
    other = dark.fork()
    with_entity(dark, Torch(id="t", character=dark.hero, bright=2, dim=radius))
    with_entity(other, other.campaign.characters[dark.hero].but(darkvision=radius))
    for table in (dark, other):
        assert (table.ghoul in table.known.placed) is is_seen
        assert table.fogged((8.5, 4.5)) is not is_seen
    assert dark.campaign.sight.bright_area.area == pytest.approx(12.57, abs=0.2)
    assert other.campaign.sight.bright_area.is_empty


def test_a_room_is_known_only_as_far_as_it_has_been_seen(dark):
    def outline(table, east):
        table.do("zone.create", name="Hall", outline=[(1, 1), (east, 1), (east, 9), (1, 9)])
        [zone] = table.known.zones.values()
        return zone.outline

    narrow, wide = outline(dark.fork(), 7), outline(dark, 10)
    assert narrow == wide and max(x for x, _ in wide) < HALL[0] + 2.5
    dark.do("scene.edit", dark=False)
    assert dark.known.zones == dark.campaign.zones


def test_a_lamp_shows_what_it_lights_and_a_hero_has_in_view(dark):
    scene = dark.campaign.setup.scene
    with_entity(dark, Light(id="near", scene=scene, x=9, y=4, bright=1, dim=2))
    with_entity(dark, Light(id="far", scene=scene, x=11, y=7, bright=5, dim=9))
    assert dark.ghoul in dark.known.placed and dark.known.lights == {}
    assert dark.fogged((6, 4.5)) and dark.fogged((11, 7)) and dark.fogged((9, 8))
    assert dark.campaign.sight.seen_area.bounds == pytest.approx((7, 2, 10, 6), abs=0.03)


def test_a_hidden_bearer_gives_no_light(dark):
    with_entity(dark, Torch(id="t", character=dark.ghoul, bright=1, dim=2))
    assert dark.ghoul in dark.known.placed
    dark.do("token.hide", tokens=[dark.campaign.placed[dark.ghoul].id])
    assert dark.campaign.sight.seen_area.is_empty
