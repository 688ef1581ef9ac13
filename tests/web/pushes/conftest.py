import pytest

from tests.web.pushes.open_pages import OpenPages


@pytest.fixture
def table():
    with OpenPages() as pages:
        yield pages
