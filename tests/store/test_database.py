from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from app.settings import Synchronous
from app.store.connections.database import Database, database_url
from app.store.rows import campaigns


@pytest.mark.parametrize(("mode", "level"), [(Synchronous.NORMAL, 1), (Synchronous.FULL, 2)])
def test_each_connection_is_configured(settings, mode, level):
    with closing(Database(database_url(settings), mode)) as database, database.reading() as reader:
        pragmas = ("journal_mode", "foreign_keys", "synchronous")
        values = [reader.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas]
    assert values == ["wal", 1, level]


def test_concurrent_writers_lose_no_update(database):
    def increment(_):
        with database.writing() as writer:
            seq = writer.exec_driver_sql("SELECT seq FROM campaigns").scalar()
            writer.exec_driver_sql("UPDATE campaigns SET seq = ?", (seq + 1,))

    with database.writing() as writer:
        campaigns.create(writer, "c")
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(increment, range(100)))
    with database.reading() as reader:
        assert campaigns.load(reader, "c").seq == 100
