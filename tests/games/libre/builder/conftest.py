import pytest

from tests.games.libre.builder.building import BuilderTable


@pytest.fixture
def table():
    return BuilderTable()
