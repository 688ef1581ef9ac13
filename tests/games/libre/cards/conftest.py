import pytest

from tests.games.libre.armed_table import ArmedTable


@pytest.fixture
def armed():
    return ArmedTable()
