import pytest

from tests.games.ruines.support import RuinesTable


@pytest.fixture
def table():
    return RuinesTable()
