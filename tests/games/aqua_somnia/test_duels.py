import pytest

from tests.games.aqua_somnia.arena import Arena


@pytest.fixture
def table():
    return Arena()


def test_the_lower_die_loses_one_pv(table):
    hero, foe = table.hero(die="blue"), table.foe(die="red")
    table.fight(hero, foe)
    assert table.three_ways("duel", hero, target=foe) == ("7/36", "1/3", "17/36")
    table.play("duel", hero, "blue 3, red 2", target=foe)
    table.play("duel", foe, "red 2, blue 1", target=hero)
    assert (table.pv(hero), table.pv(foe)) == (4, 4)
    assert table.offers()
