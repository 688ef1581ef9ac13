"""Erases a campaign a little at a time: the tables play on, and a full disk has room for it."""

from sqlalchemy import select

from app.store import campaigns, pictures
from app.store.database import Database
from app.store.rows import CAMPAIGNS, COLLECTIONS, ENTRIES
from app.store.space import shrink, small_step

ROWS_AT_ONCE = 200


def erase(database: Database, id: str) -> None:
    """Cut short, it leaves what the next housekeeping finishes."""
    with small_step(database) as writer:
        campaigns.edit(writer, id, seq=0, binned_at=0)
        uploads = pictures.sizes(writer, id)
    for picture in uploads:
        with small_step(database) as writer:
            pictures.release(writer, id, picture)
    for key in (ENTRIES.c.seq, *(table.c.id for table in COLLECTIONS.values())):
        its_own = key.table.c.campaign == id
        first = select(key).where(its_own).order_by(key).limit(ROWS_AT_ONCE)
        while True:
            with database.reading() as reader:
                if not (keys := reader.scalars(first).all()):
                    break
            with small_step(database) as writer:
                writer.execute(key.table.delete().where(its_own, key.in_(keys)))
    with small_step(database) as writer:
        writer.execute(CAMPAIGNS.delete().filter_by(id=id))
    shrink(database)
