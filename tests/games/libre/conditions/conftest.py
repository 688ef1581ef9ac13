import pytest

from tests.games.libre.game_table import GameTable


@pytest.fixture
def table():
    return GameTable()
