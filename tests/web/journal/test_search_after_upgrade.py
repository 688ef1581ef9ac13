"""What the first release stored can be searched, as if it had been written today."""

from contextlib import closing

import pytest
from sqlalchemy import select

from app.settings import Settings
from app.store.backups.file import copy_rows
from app.store.connections.database import Database, database_url, sqlite_url
from app.store.rows.schema import ENTRIES, KEYWORDS
from app.store.upgrade import upgrade
from tests.helpers.data.long_journal import served
from tests.helpers.server.driver import Caller
from tests.helpers.server.host import tablee
from tests.released.test_formats import FORMATS, install, seen_in
from tests.web.journal.test_journal_column import items, page_of

FIRST = FORMATS / "0001"


def check_searchable(settings):
    with served(settings) as client:
        for seats in seen_in(FIRST).values():
            gm, player = (Caller(client, seen["reply"]) for seen in seats)
            [whisper] = items(page_of(gm, find="INES whispered"))
            assert items(page_of(player, only="talk")) == [whisper]
            assert [4 in items(page_of(one, find="cellar")) for one in (gm, player)] == [
                True,
                False,
            ]
            assert len(items(page_of(player, find="4d6kh3", only="rolls"))) == 1


@pytest.mark.both_stores
def test_its_backup(settings):
    where = ("--database", settings.database) if settings.database else ()
    assert tablee("restore", FIRST / "backup.zip", "--data", settings.data, *where).exit_code == 0
    check_searchable(settings)


@pytest.fixture
def released(settings, tmp_path_factory):
    """The release's rows, in either database."""
    file = install(FIRST, Settings(data=tmp_path_factory.mktemp("released")))
    upgrade(database_url(settings), to="0001")
    with closing(Database(database_url(settings))) as database:
        with (
            closing(Database(sqlite_url(file))) as source,
            source.snapshot() as reader,
            database.writing() as writer,
        ):
            copy_rows(reader, writer)
        yield database


@pytest.mark.both_stores
@pytest.mark.usefixtures("released")
def test_its_database(settings):
    check_searchable(settings)


def test_an_entry_that_cannot_be_read_does_not_stop_the_upgrade(settings, released):
    with released.writing() as writer:
        writer.execute(ENTRIES.update().where(ENTRIES.c.seq == 2).values(body='{"seq":2}'))
    upgrade(database_url(settings))
    with released.reading() as reader:
        assert {1, 2, 4} - set(reader.scalars(select(KEYWORDS.c.seq))) == {2}
