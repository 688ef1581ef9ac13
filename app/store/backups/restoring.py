"""Puts a backup in the place of a server's data."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from app.settings import CannotStart
from app.store.backups.file import Backup, copy_rows
from app.store.backups.series import STAMP, Occasion, Series
from app.store.connections.database import Database
from app.store.damage import is_emptied
from app.store.disk.files import (
    REPLACED,
    beside,
    file_of,
    keep_private,
    make_folder,
    put_in_place,
    services_own,
    with_its_log,
)
from app.store.disk.locks import in_use
from app.store.disk.scratch import scratch
from app.store.disk.space import make_whole
from app.store.rows import pictures
from app.store.rows.schema import METADATA
from app.store.upgrade import revision_of, upgrade
from app.world.refusal import Unavailable


def restore(file: Path, series: Series, now: datetime) -> Path | None:
    """Returns where what it replaced is kept. Nothing is touched until the file is read whole."""
    backup, target = Backup(file), file_of(series.url)
    with in_use(series.url, alone=True):
        keep_private(series.data, series.url)
        series.sweep()
        owner = services_own(series.data, series.url)
        with scratch(target.parent if target else series.data, like=owner) as work:
            with backup.rows(work) as restored:
                for picture, parts in backup.pictures(backup.manifest.pictures):
                    with restored.writing() as writer:
                        for part, content in parts.items():
                            pictures.add_part(writer, picture, part, content)
                if not target:
                    return _replace_rows(restored, series, now)
                make_whole(restored)
            kept = _keep(target, series, now)
            for log in beside(target, "-wal", "-shm"):
                log.unlink(missing_ok=True)
            put_in_place(Path(str(restored.url.database)), target)
        keep_private(series.data, series.url)
        return kept


def _replace_rows(restored: Database, series: Series, now: datetime) -> Path | None:
    kept = _back_up(series, now)
    upgrade(series.url)
    with (
        closing(Database(series.url, time_limits=False)) as target,
        target.writing() as writer,
        restored.snapshot() as reader,
    ):
        for table in reversed(METADATA.sorted_tables):
            writer.execute(table.delete())
        copy_rows(reader, writer)
    return kept


def _keep(database: Path, series: Series, now: datetime) -> Path | None:
    """As a backup. If it is damaged, from a newer version or too large for that, as it is."""
    if not is_emptied(database):
        with suppress(CannotStart, DBAPIError, Unavailable, OSError):
            return _back_up(series, now)
    if not (files := with_its_log(database)):
        return None
    make_folder(kept := database.with_name(f"{REPLACED}{now:{STAMP}}"))
    for file in files:
        file.replace(kept / file.name)
    return kept


def _back_up(series: Series, now: datetime) -> Path | None:
    with closing(Database(series.url)) as database, database.reading() as reader:
        is_empty = revision_of(reader) is None
    return None if is_empty else series.add(Occasion.RESTORE, now)
