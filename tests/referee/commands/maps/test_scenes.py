"""A scene's picture and scale, its walls, and what is drawn on it."""

import pytest

from tests.helpers.memory.table import ENGLISH, refused
from tests.helpers.memory.two_rooms import CRYPT, HALL, TwoRooms

PICTURE = f"map-{'0' * 32}-4000x2000"


@pytest.fixture
def table():
    return TwoRooms(sight=False)


def walls(table, scene=None):
    return sorted(table.campaign.walls_of(scene or table.campaign.scene).segments.values())


def test_aligning_a_grid_leaves_everything_on_its_spot_of_the_picture(table):
    """The picture's squares are 100 px wide, and its lines start 30 px across and 50 px down."""
    table.do("scene.edit", picture=PICTURE, fog=True)
    table.do("fog.paint", stroke=[HALL])
    table.do("scene.align", corner=(1.15, 2.25), opposite=(2.65, 3.25), squares=3)
    scene = table.campaign.scene
    assert (scene.width, scene.height, scene.offset) == (40, 20, (0.3, 0.5))
    assert table.campaign.placed[table.hero].point == (6.8, 9)
    assert table.campaign.doors[table.door].ends == (20, 8, 20, 10)
    assert (2, 2, 38, 2) in walls(table)
    assert (table.fogged((7, 10.9)), table.fogged((7, 11.1))) == (False, True)


def test_a_grid_needs_a_picture_and_a_sensible_block(table):
    with refused("no-picture"):
        table.do("scene.align", corner=(0, 0), opposite=(3, 3))
    table.do("scene.edit", picture=PICTURE)
    with refused("bad-grid"):
        table.do("scene.align", corner=(1, 1), opposite=(1, 1))


def test_a_line_of_known_length_sets_the_scale(table):
    table.do("scene.edit", layout="free")
    table.do("scene.scale", start=(0, 0), end=(3, 4), metres=100)
    assert table.campaign.geometry.distance(HALL, CRYPT) == 240
    with refused("bad-scale"):
        table.do("scene.scale", start=(1, 1), end=(1, 1), metres=100)


def test_a_door_opens_a_gap_in_its_wall_and_leaves_those_that_it_meets(table):
    table.do("wall.create", points=[(6, 1), (6, 3)])
    table.do("door.create", ends=(5, 1, 6, 1))
    assert {(1, 1, 5, 1), (6, 1, 19, 1), (6, 1, 6, 3), (10, 1, 10, 4)} < set(walls(table))
    assert (1, 1, 19, 1) not in walls(table)


def test_a_copy_has_the_walls_and_no_secret_is_revealed_and_deleting_leaves_nothing(table):
    table.do("scene.edit", sight=True)
    table.do("drawing.create", points=[HALL], label="Hall")
    before = table.state
    table.do("scene.copy", scene=table.campaign.setup.scene)
    copy = table.campaign.scenes[max(table.campaign.scenes)]
    assert walls(table, copy) == walls(table)
    assert (len(table.campaign.doors), len(table.campaign.drawings)) == (2, 2)
    assert table.campaign.is_fogged(copy.id, HALL)
    table.do("fog.paint", scene=copy.id)
    table.do("scene.delete", scene=copy.id)
    table.do("bin.delete", scrap=max(table.campaign.scraps))
    assert table.state == before


def test_players_draw_on_the_tables_scene_and_erase_only_their_own(table):
    table.do("drawing.create", points=[HALL, CRYPT])
    table.do("drawing.create", points=[HALL], label="Here", by=table.player)
    gms, own = table.campaign.drawings
    table.do("scene.create", name="Next")
    with refused("not-found"):
        table.do("drawing.create", points=[HALL], scene=max(table.campaign.scenes), by=table.player)
    with refused("not-found"):
        table.do("drawing.delete", drawings=[own, gms], by=table.player)
    table.do("drawing.delete", drawings=[own], by=table.player)
    assert list(table.campaign.drawings) == [gms]


def test_a_giant_is_as_large_on_its_next_scene(table):
    table.do("token.resize", tokens=[table.campaign.placed[table.hero].id], size=3)
    table.do("scene.create", name="Next", show=True)
    assert table.campaign.placed[table.hero].size == 3


def test_a_limit_that_is_no_whole_number_is_told_as_it_is(table):
    with refused("invalid.too-small") as caught:
        table.do("scene.edit", metres=0)
    assert "0.01" in ENGLISH(caught.value.text)
