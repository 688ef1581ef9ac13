import pytest

from tests.plugins.packages import EXAMPLE, install


@pytest.fixture(scope="session")
def with_joust(tmp_path_factory):
    """A folder into which the manual's package has been installed."""
    install(EXAMPLE, site := tmp_path_factory.mktemp("site"))
    return site
