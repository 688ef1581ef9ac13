"""Brings a database up to this version's format."""

from contextlib import closing

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from app.folders import MIGRATIONS
from app.settings import CannotStart
from app.store.database import Database


def upgrade(url: URL) -> None:
    """All in one transaction. Raises `CannotStart` if the database is unusable or newer."""
    try:
        # With foreign keys on, rebuilding a table would silently delete its children.
        with closing(Database(url, foreign_keys=False)) as database, database.writing() as writer:
            _migrate(writer)
    except DBAPIError as error:
        raise CannotStart(f"cannot use the database {url.database} ({error.orig}).") from None


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise CannotStart(
            f"the database {connection.engine.url.database} was written by a newer version. "
            "Upgrade Tablée to open it."
        )
    command.upgrade(config, "head")
