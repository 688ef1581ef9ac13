"""What is placed on a scene, and what a player gets of it."""

from tests.helpers.memory.table import refused
from tests.helpers.memory.two_rooms import CRYPT, TwoRooms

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
