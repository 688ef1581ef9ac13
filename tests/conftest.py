import gc
import os
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from hypothesis import settings as hypothesis
from jinja2 import Environment

from app.i18n.language import language
from app.live.room import Room
from app.live.rooms import Rooms
from app.settings import Settings
from app.store.connections.database import Database, database_url
from app.store.upgrade import upgrade
from app.web.factory import create_app
from app.web.rendering.templates import FlatEnvironment
from tests.helpers.dice import LoadedDice
from tests.helpers.server.driver import HOST_KEY, Caller, Server
from tests.helpers.server.forked import ForkedServer
from tests.helpers.server.host import work_in_process
from tests.helpers.services.postgres import Postgres, running
from tests.programs.search import POSTGRESQL
from tests.programs.selection import needs

hypothesis.register_profile("repeatable", derandomize=True, deadline=None, database=None)
hypothesis.load_profile("repeatable")


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--postgres", action="store_true", help="keep every test's data in PostgreSQL")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "store" in metafunc.fixturenames and metafunc.definition.get_closest_marker("both_stores"):
        on_postgres = pytest.param("postgres", marks=needs(POSTGRESQL))
        metafunc.parametrize("store", ["sqlite", on_postgres])


@pytest.fixture(autouse=True)
def _no_settings_from_the_shell(monkeypatch: pytest.MonkeyPatch) -> None:
    for name in [name for name in os.environ if name.startswith("TABLEE_")]:
        monkeypatch.delenv(name)


@pytest.fixture(autouse=True, scope="session")
def _templates_compile_once() -> Iterator[None]:
    """Each test has its own app, and compiling would be half of what it costs."""
    compiled = {}

    def compile(environment, source, name=None, filename=None):
        if (key := (environment.globals["lang"], name, source)) not in compiled:
            compiled[key] = Environment.compile(environment, source, name, filename)
        return compiled[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(FlatEnvironment, "compile", compile)
        yield


@pytest.fixture
def no_workers(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("app.live.admin.campaigns.run_in_process", work_in_process)


@pytest.fixture
def anyio_backend() -> str:
    return "asyncio"


@pytest.fixture
def dice() -> LoadedDice:
    return LoadedDice()


@pytest.fixture(scope="session")
def postgres() -> Iterator[Postgres]:
    with running() as postgres:
        yield postgres


@pytest.fixture
def store(pytestconfig: pytest.Config) -> str:
    return "postgres" if pytestconfig.getoption("postgres") else "sqlite"


@pytest.fixture
def settings(tmp_path: Path, store: str, request: pytest.FixtureRequest) -> Settings:
    database = request.getfixturevalue("postgres").new_database() if store == "postgres" else ""
    return Settings(data=tmp_path, database=database, host_key=HOST_KEY, rate_limit=0)


@pytest.fixture
def database(settings: Settings) -> Iterator[Database]:
    upgrade(database_url(settings))
    with closing(Database(database_url(settings))) as database:
        yield database


@pytest.fixture
def rooms(database: Database, dice: LoadedDice) -> Rooms:
    return Rooms(database, dice)


@pytest.fixture
async def room(rooms: Rooms) -> Room:
    room, _ = await rooms.create("The Ford", "ruines", True, language("en"))
    return room


@pytest.fixture
def client(settings: Settings, dice: LoadedDice) -> Iterator[TestClient]:
    """It keeps cookies as a browser does, and stops at a redirect."""
    with TestClient(create_app(settings, dice), follow_redirects=False) as client:
        yield client


@pytest.fixture
def gm(client: TestClient) -> Caller:
    return Caller.open_campaign(client)


@pytest.fixture
def player(gm: Caller) -> Caller:
    return gm.invite("Inès")


@pytest.fixture
def serve() -> Iterator[Callable[..., Server]]:
    """Starts real servers, and kills those that are still there at the end."""
    started: list[Server] = []

    def start(*options: str | Path, forked: bool = False, **more: object) -> Server:
        started.append((ForkedServer if forked else Server)(*options, **more))
        return started[-1]

    yield start
    for server in started:
        server.kill()


def pytest_collection_finish() -> None:
    """The collector would otherwise walk every module and every test, again and again."""
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
