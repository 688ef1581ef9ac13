import pytest

from tests.games.donjon.table import DonjonTable


@pytest.fixture
def table():
    return DonjonTable()


@pytest.fixture
def duel(table):
    """A hero with a sword of 1d8, and an orc of armour class 10."""
    hero, orc = table.hero(), table.adversary(armour_class=10)
    return hero, orc, table.give(hero, "Sword", "weapon", damage="1d8")
