import pytest

from app.games import GAMES
from tests.helpers.memory.table import Table
from tests.rules.toy import Toy


@pytest.fixture
def table(monkeypatch):
    """Ash, Birch and Cedar fight in that order."""
    monkeypatch.setitem(GAMES, Toy.id, Toy())
    table = Table(Toy.id)
    for name, side in (("Ash", "hero"), ("Birch", "adversary"), ("Cedar", "hero")):
        table.do("character.create", name=name, side=side)
    table.do("fight.start")
    return table
