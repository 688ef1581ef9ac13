import pytest

from tests.helpers.server.driver import Caller
from tests.helpers.server.pages import page, words


@pytest.fixture
def gm(client):
    return Caller.open_campaign(client, True, "aqua-somnia")


def tile(seat, gm, name):
    character = next(one["id"] for one in gm.get()["characters"] if one["name"] == name)
    return page(seat, tab="sheets", character=character)


def test_a_tile_is_read_by_all_and_edited_by_its_owner_alone(gm, player):
    for name, trait in (
        ("Ondine", "Groundswell"),
        ("Bobber", "Playful"),
        ("Lock keeper", "Bylaws"),
    ):
        own, other = tile(gm, gm, name), tile(player, gm, name)
        assert trait in words(own) and trait in words(other)
        assert "sheet.pv_max" in own and "sheet.pv_max" not in other


def test_a_veiled_tile_shows_only_its_back(gm, player):
    ringer = next(one for one in gm.get()["characters"] if one["name"] == "Drowned Ringer")
    gm.do("character.veil", character=ringer["id"])
    seen = tile(player, gm, "Drowned Ringer")
    assert "tile-back" in seen and "tile-front" not in seen
    assert ringer["sheet"]["heroic"] not in seen and "Barnacled bell" not in seen


def test_a_newcomer_is_offered_the_heroes_and_not_their_familiar(player):
    assert page(player).count("character.pick") == 4
