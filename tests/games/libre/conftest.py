import pytest

from tests.games.libre.studio import Studio


@pytest.fixture
def table():
    return Studio()
