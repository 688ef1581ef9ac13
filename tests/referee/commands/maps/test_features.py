"""What is placed on a scene, and what a player gets of it."""

from tests.helpers.memory.table import Table, refused
from tests.helpers.memory.two_rooms import CRYPT, HALL, TwoRooms

IN_THE_HALL = (5.5, 2.5)


def place(table, kind, point, **fields):
    table.do("feature.create", kind=kind, x=point[0], y=point[1], **fields)
    return max(table.campaign.features)


def test_a_player_gets_only_what_is_on_revealed_ground_and_not_secret():
    table = TwoRooms()
    seen = place(table, "chest", IN_THE_HALL, name="Oak chest")
    place(table, "chest", CRYPT)
    place(table, "chest", IN_THE_HALL, secret=True)
    place(table, "trap", IN_THE_HALL)
    assert list(table.known.features) == [seen]
    assert table.told(seat=table.player) == ""


def test_a_second_entrance_moves_the_first():
    table = TwoRooms()
    place(table, "entrance", CRYPT, name="Gate")
    place(table, "entrance", IN_THE_HALL)
    [entrance] = table.campaign.features.values()
    assert (entrance.name, entrance.point) == ("Gate", IN_THE_HALL)


def test_nothing_is_placed_off_the_map():
    with refused("off-the-map"):
        place(TwoRooms(), "trap", (40, 2))


def test_an_erased_feature_comes_back_from_the_bin():
    table = TwoRooms()
    chest = place(table, "chest", CRYPT)
    before = table.campaign.features
    table.do("feature.delete", feature=chest)
    assert not table.campaign.features
    table.do("bin.restore", scrap=max(table.campaign.scraps))
    assert table.campaign.features == before


def test_features_follow_their_scene_into_a_copy_and_into_the_bin():
    table = TwoRooms()
    place(table, "chest", CRYPT, name="Urn")
    table.do("scene.copy", scene=table.campaign.setup.scene)
    copy = max(table.campaign.scenes)
    assert [(f.name, f.point) for f in table.campaign.features.values() if f.scene == copy] == [
        ("Urn", CRYPT)
    ]
    table.do("scene.delete", scene=copy)
    assert len(table.campaign.features) == 1
    table.do("bin.restore", scrap=max(table.campaign.scraps))
    assert len(table.campaign.features) == 2


def after_a_look_at_the_crypt(table):
    for point in (CRYPT, HALL):
        table.move(table.hero, point)


def test_a_change_out_of_sight_shows_once_the_party_comes_back():
    table = TwoRooms()
    table.do("character.hide", character=table.ghoul)
    erased, moved = place(table, "chest", (12.5, 2.5)), place(table, "chest", (13.5, 2.5))
    trap = place(table, "trap", (14.5, 2.5), secret=False)
    after_a_look_at_the_crypt(table)
    seen = table.known.features
    assert list(seen) == [erased, moved, trap]
    table.do("feature.delete", feature=erased)
    table.do("feature.edit", feature=moved, y=7.5, name="Urn")
    table.do("feature.edit", feature=trap, armed=False)
    added = place(table, "stairs", (16.5, 2.5))
    assert table.known.features == seen
    assert not table.known.sightings
    after_a_look_at_the_crypt(table)
    known = table.known.features
    assert list(known) == [moved, trap, added]
    assert (known[moved].name, known[moved].y, known[trap].armed) == ("Urn", 7.5, False)
    assert not table.campaign.sightings


def test_what_is_moved_out_of_sight_is_seen_to_go_and_not_to_arrive():
    table = TwoRooms()
    table.do("character.hide", character=table.ghoul)
    after_a_look_at_the_crypt(table)
    chest = place(table, "chest", IN_THE_HALL)
    table.do("feature.edit", feature=chest, x=12.5)
    assert not table.known.features
    table.do("journal.undo")
    assert table.known.features[chest].point == IN_THE_HALL


def test_a_field_of_another_kind_is_refused():
    table = TwoRooms()
    with refused("invalid.unknown-field"):
        table.do("feature.edit", feature=place(table, "chest", CRYPT), columns=3)


def test_a_patch_keeps_its_part_of_the_picture_when_the_squares_are_halved():
    table = Table()
    table.do("scene.edit", layout="grid", picture=f"map-{'0' * 32}-1600x1200")
    trap = place(table, "trap", (2.5, 4.5))
    table.do("feature.edit", feature=trap, columns=3, rows=2)
    table.do("scene.edit", width=32)
    assert table.campaign.features[trap].bounds() == (4, 8, 10, 12)
