import pytest

from tests.arena import Arena


@pytest.fixture
def table():
    return Arena()
