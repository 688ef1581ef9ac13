from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from app.settings import CannotStart
from app.store.connections.database import Database, database_url
from app.store.rows.schema import METADATA
from app.store.upgrade import revisions, upgrade

pytestmark = pytest.mark.both_stores


def test_the_migrations_build_what_the_models_describe(settings):
    upgrade(database_url(settings), to=revisions()[-1])
    with closing(Database(database_url(settings))) as database, database.reading() as reader:
        assert compare_metadata(MigrationContext.configure(reader), METADATA) == []
        for name, table in METADATA.tables.items():
            key = inspect(reader).get_pk_constraint(name)
            assert key["constrained_columns"] == table.primary_key.columns.keys()
            assert key["name"] == f"pk_{name}"


def test_a_newer_database_is_refused(database, settings):
    with database.writing() as writer:
        writer.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(CannotStart, match="newer version"):
        upgrade(database_url(settings))


def test_an_upgrade_that_fails_halfway_changes_nothing(settings):
    database = Database(database_url(settings))
    with database.writing() as writer:
        writer.exec_driver_sql("CREATE TABLE credentials (in_the_way TEXT)")
    with pytest.raises(CannotStart, match="already exists"):
        upgrade(database_url(settings))
    with database.reading() as reader:
        assert inspect(reader).get_table_names() == ["credentials"]
    database.close()
