import pytest

from tests.games.escarmouche.field import Field


@pytest.fixture
def table():
    return Field()
