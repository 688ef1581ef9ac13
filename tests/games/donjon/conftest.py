import pytest

from tests.games.donjon.crypt import Crypt


@pytest.fixture
def table():
    return Crypt()
