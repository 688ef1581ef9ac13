"""However they are added, new tokens cover no other."""

import math
from itertools import combinations

import pytest

from tests.helpers.memory.table import Table
from tests.helpers.memory.two_rooms import HALL, TwoRooms

LAYOUTS = pytest.mark.parametrize("layout", ["grid", "hex", "free", "zones"])


def with_an_ogre(layout):
    table = Table()
    table.do("scene.create", name="Field", layout=layout, width=24, height=16, show=True)
    table.do("character.create", name="Ogre", side="adversary", place=True)
    ogre = table.id("Ogre")
    token = table.campaign.placed[ogre].id
    table.do("token.resize", tokens=[token], size=3)
    x, y = table.campaign.geometry.snap((14, 8), 3)
    table.do("token.move", token=token, x=x, y=y)
    return table, ogre


def assert_apart(tokens, count):
    """As discs. Neighbouring hexagons are a little closer across a large token's corner."""
    assert len(tokens) == count
    for one, other in combinations(tokens, 2):
        assert math.dist(one.point, other.point) >= 0.86 * (one.size + other.size) / 2


@LAYOUTS
def test_a_crowd_and_copies_make_way_for_a_large_token(layout):
    table, ogre = with_an_ogre(layout)
    middle = table.campaign.placed[ogre].point
    table.do("character.create", name="Rat", side="adversary", count=12, place=True, point=middle)
    table.do("character.create", name="Bat", side="adversary", count=12, place=True)
    table.do("character.copy", character=ogre, count=2, point=middle)
    table.do("character.create", name="Aude")
    table.do("token.place", character=table.id("Aude"))
    tokens = list(table.campaign.placed.values())
    assert_apart(tokens, 28)
    assert sum(token.size == 3 for token in tokens) == 3


@LAYOUTS
def test_two_encounters_share_a_scene_and_open_around_those_who_stand_there(layout):
    table, ogre = with_an_ogre(layout)
    scene, middle = table.campaign.setup.scene, table.campaign.placed[ogre].point
    for name in ("First", "Second"):
        table.do("encounter.create", name=name, scene=scene)
    for encounter in table.campaign.encounters:
        table.do("character.copy", character=ogre, shelf=encounter, count=2)
    assert_apart(list(table.campaign.tokens.values()), 5)

    first = next(iter(table.campaign.encounters))
    waiting = next(t for t in table.campaign.tokens.values() if t.character != ogre)
    table.do("token.move", token=table.campaign.placed[ogre].id, x=waiting.x + 1, y=waiting.y)
    table.do("character.create", name="Aude", place=True, point=middle)
    table.do("encounter.open", encounter=first)
    assert_apart(list(table.campaign.placed.values()), 4)


def test_a_large_token_stands_clear_of_the_walls_on_the_side_asked_for():
    table = TwoRooms()
    table.do("token.resize", tokens=[table.campaign.placed[table.ghoul].id], size=2)
    table.do("character.copy", character=table.ghoul, count=6, point=(9.5, HALL[1]))
    copies = [t for t in table.campaign.placed.values() if t.size == 2][1:]
    assert_apart(copies, 6)
    assert all(t.x in range(2, 10) and t.y in range(2, 9) for t in copies)
