"""Tokens on a grid: their size, their picture, and what marks them."""

import pytest

from tests.helpers.memory.table import Table
from tests.web.board.test_board import layer, named, words

PORTRAIT, PICTURE = (f"art-{digit * 32}" for digit in "12")


@pytest.fixture
def table():
    table = Table()
    table.do("scene.create", name="Hall", layout="grid", width=20, height=10, show=True)
    table.do("character.create", name="Great cave troll 12", side="adversary")
    table.do("token.place", character=table.id("Great cave troll 12"), x=4.5, y=4.5)
    return table


def resized(table, size):
    table.do("token.resize", tokens=list(table.campaign.tokens), size=size)
    [token] = table.campaign.tokens.values()
    return token.point


def test_a_resized_token_fits_the_squares_without_stepping_onto_a_wall(table):
    assert [resized(table, size) for size in (2, 3, 0.5)] == [(4, 4), (4.5, 4.5), (4.5, 4.5)]
    table.do("wall.create", points=[[4, 0], [4, 10]])
    assert resized(table, 2) == (5, 4)


def test_a_token_shows_its_picture_a_short_name_and_the_fog(table):
    [troll] = table.campaign.characters.values()
    for fields, shown in (({}, PORTRAIT), ({"token_picture": PICTURE}, PICTURE)):
        pictured = troll.but(portrait=PORTRAIT, **fields)
        table.campaign = table.campaign.with_entity("characters", troll.id, pictured)
        assert layer(table, "pieces").find(".//image").get("href") == f"/pictures/{shown}"
    assert list(map(words, named(layer(table, "pieces"), "token-tag"))) == ["12"]

    assert not named(layer(table, "pieces"), "is-fogged")
    table.do("scene.edit", fog=True)
    [token] = named(layer(table, "pieces"), "token")
    assert named(token, "is-fogged") and token.get("aria-label").endswith("in the fog")
