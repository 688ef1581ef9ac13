"""Whole campaigns in and out, a little at a time, so that the tables in play never wait long."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from sqlalchemy import Connection, select

from app.formats.archives.campaign import CampaignDump
from app.store.connections.database import Database
from app.store.rows import campaigns, entries, pictures
from app.store.rows.schema import BLOBS, ENTRIES
from app.world.campaign import Campaign
from app.world.journal.entry import Entry

BATCH = 200
PAUSE_SECONDS = 0.002


def dump_of(database: Database, campaign: Campaign) -> CampaignDump:
    """It needs no snapshot: neither an entry nor a picture ever changes."""
    with database.reading() as reader:
        uploads = pictures.uploads(reader, campaign.id)
        for table in (ENTRIES, BLOBS):  # If one is locked, the download is refused, and not cut.
            reader.execute(select(1).select_from(table).limit(1)).all()

    def journal() -> Iterator[Entry]:
        for first in range(1, campaign.seq + 1, BATCH):
            with database.reading() as reader:
                last = min(first + BATCH - 1, campaign.seq)
                batch = entries.between(reader, campaign.id, first, last)
            yield from batch

    def parts() -> Iterator[tuple[str, dict[str, bytes]]]:
        for picture in uploads:
            with database.reading() as reader:
                found = pictures.parts_of(reader, picture)
            yield picture, found

    return CampaignDump(campaign, journal(), uploads, parts())


def private_entries(database: Database, id: str, first: int, last: int) -> Iterator[Entry]:
    """Oldest first, those that may have a line for some seats only."""
    for start in range(first, last + 1, BATCH):
        with database.reading() as reader:
            batch = entries.maybe_private(reader, id, start, min(start + BATCH - 1, last))
        yield from batch


def fill(database: Database, dump: CampaignDump) -> None:
    """Writes a dump into a new campaign. Its state comes last, and takes it out of the bin."""
    id, journal, written = dump.campaign.id, iter(dump.journal), 0
    while batch := list(islice(journal, BATCH)):
        with _write_then_pause(database) as writer:
            written += entries.append(writer, id, batch)
    for picture, parts in dump.pictures:
        for part, content in parts.items():
            with _write_then_pause(database) as writer:
                pictures.add_part(writer, picture, part, content)
        with _write_then_pause(database) as writer:
            for seat in dump.uploads[picture]:
                pictures.record(writer, id, seat, picture, sum(map(len, parts.values())))
    with database.writing() as writer:
        campaigns.save(writer, Campaign(id), dump.campaign, written)
        campaigns.edit(writer, id, binned_at=None)


@contextmanager
def _write_then_pause(database: Database) -> Iterator[Connection]:
    """SQLite keeps no queue: without a pause, a waiting command might never find it free."""
    with database.writing() as writer:
        yield writer
    time.sleep(PAUSE_SECONDS)
