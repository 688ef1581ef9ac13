"""Tokens take the squares or the hexagons of a grid that changes under them."""

import math

import pytest

from tests.helpers.data.hexagons import corners, middles
from tests.helpers.memory.table import refused
from tests.helpers.memory.two_rooms import TwoRooms

PICTURE = f"map-{'0' * 32}-4000x2000"
CHANGES = {
    "aligned": ("scene.align", {"corner": (1.3, 2.2), "opposite": (7.3, 3), "squares": 3}),
    "narrower": ("scene.edit", {"width": 11}),
    "pointed": ("scene.edit", {"layout": "hex"}),
    "flat": ("scene.edit", {"layout": "hex", "hexagons": "flat"}),
}


@pytest.fixture
def table():
    return TwoRooms(sight=False, picture=PICTURE)


def add(table, name, point):
    table.do("character.create", name=name, side="adversary", place=True)
    table.move(table.id(name), point)
    return table.id(name)


def spots_of(scene):
    if scene.layout == "hex":
        return middles(scene.width, scene.height, scene.hexagons == "flat", scene.offset)
    left, top = scene.offset
    squares = ((x, y) for x in range(-1, 40) for y in range(-1, 20))
    return [(round(left + x + 0.5, 4), round(top + y + 0.5, 4)) for x, y in squares]


def points(table):
    return {token.character: token.point for token in table.campaign.tokens.values()}


@pytest.mark.parametrize("change", CHANGES)
def test_a_crowd_against_a_wall_spreads_out_on_its_own_side(table, change):
    crowd = [add(table, f"Rat {n}", (9.9, 4.5)) for n in "ABCDEF"]
    before, (type, fields) = table.state, CHANGES[change]
    table.do(type, **fields)
    scene, after = table.campaign.scene, points(table)
    assert len(set(after.values())) == len(after) and set(after.values()) <= set(spots_of(scene))
    wall = scene.width / 2
    assert all(wall - 3 < after[rat][0] < wall for rat in crowd)
    assert after[table.ghoul][0] > wall
    table.do("journal.undo")
    assert table.state == before


@pytest.mark.parametrize("change", CHANGES)
def test_a_token_with_room_takes_the_nearest(table, change):
    (x, y), (type, fields) = points(table)[table.ghoul], CHANGES[change]
    table.move(table.ghoul, (x + 0.1, y + 0.2))
    table.do(type, **fields)
    scene = table.campaign.scene
    was = (x + 0.1) * scene.width / 20, (y + 0.2) * scene.width / 20
    assert points(table)[table.ghoul] == min(spots_of(scene), key=lambda at: math.dist(at, was))


def test_nobody_gives_way_to_someone_hidden(table):
    table.do("scene.edit", layout="free")
    guard = add(table, "Guard", (5.3, 5.3))
    alone = table.fork()
    spy = add(table, "Spy", (5.5, 5.5))
    table.do("character.hide", character=spy, hidden=True)
    for each in (table, alone):
        each.do("scene.edit", layout="grid")
    assert points(table)[guard] == points(alone)[guard] == (5.5, 5.5) != points(table)[spy]


def test_a_large_token_keeps_others_off_all_its_squares(table):
    ogre, rat = add(table, "Ogre", (5.5, 6.5)), add(table, "Rat", (5.3, 6.3))
    table.do("token.resize", tokens=[table.campaign.placed[ogre].id], size=3)
    table.do("scene.edit", layout="hex")
    placed = table.campaign.placed
    assert math.dist(placed[ogre].point, placed[rat].point) > 1.7


def test_those_who_wait_on_a_prepared_scene_take_squares_too(table):
    table.do("scene.create", name="Cave", layout="free")
    [cave] = (scene.id for scene in table.campaign.scenes.values() if scene.name == "Cave")
    table.do("encounter.create", name="Nest", scene=cave)
    [nest] = table.campaign.encounters
    for name in ("Bat", "Owl"):
        table.do("character.copy", character=table.ghoul, name=name, shelf=nest)
        table.do("token.place", character=table.id(name), scene=cave, x=3.2, y=3.4)
    table.do("scene.edit", scene=cave, layout="grid")
    assert {points(table)[table.id(name)] for name in ("Bat", "Owl")} == {(3.5, 3.5), (2.5, 3.5)}


def test_in_a_full_cell_they_share_rather_than_cross_the_wall(table):
    table.do("wall.create", points=[(5, 5), (6, 5), (6, 6), (5, 6), (5, 5)])
    table.do("scene.edit", layout="free")
    rats = [add(table, name, (5.2, 5.2)) for name in ("Rat", "Mouse")]
    table.do("scene.edit", layout="grid")
    assert {points(table)[rat] for rat in rats} == {(5.5, 5.5)}


def test_a_chest_takes_a_hexagon_too(table):
    table.do("feature.create", kind="chest", x=5.5, y=5.5)
    table.do("scene.edit", layout="hex")
    [chest] = table.campaign.features.values()
    assert chest.point == min(middles(20, 10), key=lambda at: math.dist(at, (5.5, 5.5)))


def test_another_setting_moves_nobody(table):
    table.move(table.ghoul, (15.2, 4.2))
    table.do("scene.edit", name="Vault", layout="grid", width=20, hexagons="flat")
    assert points(table)[table.ghoul] == (15.2, 4.2)


@pytest.mark.parametrize("rank", range(6))
@pytest.mark.parametrize("flat", [False, True])
def test_any_two_opposite_corners_of_a_hexagon_align_them_all(table, flat, rank):
    """The picture's are half a square across."""
    table.do("scene.edit", layout="hex")
    x, y = middles(40, 20, flat, (0.3, 0.6))[200 + 41 * rank]
    marked = corners((x / 2, y / 2), flat, 0.5)
    table.do("scene.align", corner=marked[rank], opposite=marked[rank - 3])
    scene = table.campaign.scene
    assert (scene.layout, scene.hexagons) == ("hex", "flat" if flat else "pointed")
    assert (scene.width, *scene.offset) == pytest.approx((40, 0.3, 0.6), abs=1e-3)


def test_a_hexagon_needs_a_size(table):
    table.do("scene.edit", layout="hex")
    with refused("bad-hexagons"):
        table.do("scene.align", corner=(1, 1), opposite=(1, 1))
