"""Erases a campaign a little at a time: the tables play on, and a full disk has room for it.

The file shrinks as it goes, since SQLite searches all its unused pages for each one that it gives
back. The newest rows go first: they are at the file's end, and would otherwise be moved.
"""

from sqlalchemy import Connection, literal_column, select

from app.store.connections.database import Database
from app.store.disk.space import empty_log, release_free_pages, short_transaction
from app.store.rows import campaigns, pictures
from app.store.rows.schema import CAMPAIGNS, COLLECTIONS, ENTRIES, UPLOADS

ROWS_AT_ONCE = 200


def erase(database: Database, id: str) -> None:
    """If it is interrupted, the next clean-up finishes it."""
    with short_transaction(database) as writer:
        campaigns.edit(writer, id, seq=0, binned_at=0)
        uploads = _newest_pictures_first(writer, id)
    for picture in uploads:
        with short_transaction(database) as writer:
            pictures.release(writer, id, picture)
        release_free_pages(database)
    for key in (ENTRIES.c.seq, *(table.c.id for table in COLLECTIONS.values())):
        its_own = key.table.c.campaign == id
        last = select(key).where(its_own).order_by(key.desc()).limit(ROWS_AT_ONCE)
        while True:
            with database.reading() as reader:
                if not (keys := reader.scalars(last).all()):
                    break
            with short_transaction(database) as writer:
                writer.execute(key.table.delete().where(its_own, key.in_(keys)))
            release_free_pages(database)
    with short_transaction(database) as writer:
        writer.execute(CAMPAIGNS.delete().filter_by(id=id))
    release_free_pages(database, all_of_them=True)
    empty_log(database)


def _newest_pictures_first(connection: Connection, id: str) -> list[str]:
    query = select(UPLOADS.c.picture).filter_by(campaign=id)
    if connection.dialect.name == "sqlite":
        query = query.order_by(literal_column("rowid").desc())
    return list(dict.fromkeys(connection.scalars(query)))
