"""Brings a database up to this version's format."""

from collections.abc import Callable
from contextlib import closing

from sqlalchemy import URL, Connection, func, inspect, select, text

from app.folders import MIGRATIONS
from app.settings import CannotStart, cause_of
from app.store.connections.database import Database
from app.store.disk.locks import UPGRADING
from app.store.rows.schema import METADATA
from app.world.refusal import Damaged


def revisions() -> list[str]:
    """Oldest first. By the files' names, so that a start with nothing to do loads no Alembic."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    """None for an empty database. Raises `CannotStart` for a newer one."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.exec_driver_sql("SELECT * FROM alembic_version").scalar()
    if revision and revision not in revisions():
        raise CannotStart(
            f"the database {connection.engine.url.database} was written by a newer version. "
            "Upgrade Tablée to open it."
        )
    return revision


def upgrade(url: URL, to: str = "", before: Callable[[], object] = lambda: None) -> None:
    """Raises `CannotStart` or `Damaged`, and then has changed nothing."""
    try:
        create_or_migrate(url, to, before)
    except (CannotStart, Damaged):
        raise
    except Exception as error:
        raise CannotStart(
            f"cannot use the database {url.database} ({cause_of(error)}). It is left as it was."
        ) from None


def create_or_migrate(url: URL, to: str = "", before: Callable[[], object] = lambda: None) -> None:
    """All in one transaction. `before` is called only if there is data to upgrade."""
    wanted = to or revisions()[-1]
    # With foreign keys on, rebuilding a table would silently delete its children.
    database = Database(url, foreign_keys=False, time_limits=False)
    with closing(database), database.writing() as writer:
        if database.is_shared:
            writer.execute(select(func.pg_advisory_xact_lock(UPGRADING)))
        if not (revision := revision_of(writer)) and not to:
            _create(writer, wanted)
        elif revision != wanted:
            if revision:
                before()
            _migrate(writer, wanted)


def _create(connection: Connection, revision: str) -> None:
    """Straight from the models, which a test compares with the migrations. Alembic weighs 10 MB."""
    if connection.dialect.name == "postgresql":
        _check_encoding(connection)
    METADATA.create_all(connection, checkfirst=False)
    connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
    connection.execute(text("INSERT INTO alembic_version VALUES (:head)"), {"head": revision})


def _check_encoding(connection: Connection) -> None:
    """SQL_ASCII stores any bytes. The others lack most characters."""
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise CannotStart(
            f"the database {connection.engine.url.database} is in {encoding}. "
            "Create it with ENCODING 'UTF8'."
        )


def _migrate(connection: Connection, revision: str) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
    is_sqlite = connection.dialect.name == "sqlite"
    if is_sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise ValueError("the upgrade would leave rows without their campaign")
