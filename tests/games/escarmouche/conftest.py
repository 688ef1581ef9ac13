import pytest

from tests.games.escarmouche.table import EscarmoucheTable


@pytest.fixture
def table():
    return EscarmoucheTable()


@pytest.fixture
def duel(table):
    """Aude attacks at +5, and both defend at +3."""
    aude = table.hero(skills={"Sword": 2, "Mail": 1})
    brute = table.foe(skills={"Mail": 1}, attack=4)
    table.give(aude, "Sword", "weapon", bonus=3)
    for one in (aude, brute):
        table.give(one, "Mail", "armour", bonus=2)
    return aude, brute
