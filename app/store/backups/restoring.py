"""Puts a backup in the place of a server's data."""

from contextlib import closing
from datetime import datetime
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from app.settings import CannotStart
from app.store import pictures
from app.store.backups.file import Backup, copy_rows, scratch
from app.store.backups.series import STAMP, Occasion, Series
from app.store.database import POSTGRES, Database
from app.store.locks import in_use
from app.store.rows import METADATA
from app.store.upgrade import revision_of, upgrade
from app.world.refusal import Unavailable


def restore(file: Path, series: Series, now: datetime) -> Path | None:
    """Returns where what it replaced is kept. Nothing is touched until the file is read whole."""
    backup, is_shared = Backup(file), series.url.drivername == POSTGRES
    nearby = series.folder.parent if is_shared else Path(str(series.url.database)).parent
    with in_use(series.url, alone=True), scratch(nearby) as work:
        with backup.rows(work) as restored:
            for picture, parts in backup.pictures(backup.manifest.pictures):
                with restored.writing() as writer:
                    for part, content in parts.items():
                        pictures.add_part(writer, picture, part, content)
            if is_shared:
                return _replace_rows(restored, series, now)
        return _replace_file(Path(str(restored.url.database)), series, now)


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


def _replace_file(restored: Path, series: Series, now: datetime) -> Path | None:
    target = Path(str(series.url.database))
    files = target.with_name(f"{target.name}-wal"), target.with_name(f"{target.name}-shm"), target
    try:
        kept = _back_up(series, now) if target.exists() else None
    except (CannotStart, DBAPIError, Unavailable):
        # It is damaged, or from a newer version: it can only be kept as it is.
        (kept := target.with_name(f"replaced-{now:{STAMP}}")).mkdir()
        for file in filter(Path.exists, files):
            file.replace(kept / file.name)
    for file in files[:-1]:
        file.unlink(missing_ok=True)
    restored.replace(target)
    return kept


def _back_up(series: Series, now: datetime) -> Path | None:
    with closing(Database(series.url)) as database, database.reading() as reader:
        is_empty = revision_of(reader) is None
    return None if is_empty else series.add(Occasion.RESTORE, now)
