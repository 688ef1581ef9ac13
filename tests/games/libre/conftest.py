import pytest

from tests.games.libre.table import LibreTable


@pytest.fixture
def table():
    return LibreTable()
