"""Puts a backup in the place of a server's data."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from app.settings import CannotStart
from app.store.backups.file import Backup, copy_rows
from app.store.backups.folder import STAMP, BackupFolder, BackupReason
from app.store.connections.database import Database
from app.store.damage import is_emptied
from app.store.disk.files import (
    REPLACED,
    beside,
    file_of,
    keep_private,
    make_folder,
    owned_by_service,
    put_in_place,
    with_its_log,
)
from app.store.disk.locks import in_use
from app.store.disk.scratch import scratch
from app.store.disk.space import merge_log
from app.store.rows import pictures
from app.store.rows.schema import METADATA
from app.store.upgrade import revision_of, upgrade
from app.world.refusal import Unavailable


def restore(file: Path, backup_folder: BackupFolder, now: datetime) -> Path | None:
    """Returns where what it replaced is kept. Nothing is touched until the file is read whole."""
    backup, target = Backup(file), file_of(backup_folder.url)
    with in_use(backup_folder.url, alone=True):
        keep_private(backup_folder.data, backup_folder.url)
        backup_folder.remove_leftovers()
        owner = owned_by_service(backup_folder.data, backup_folder.url)
        with scratch(target.parent if target else backup_folder.data, like=owner) as work:
            with backup.rows(work) as restored:
                for picture, parts in backup.pictures(backup.manifest.pictures):
                    with restored.writing() as writer:
                        for part, content in parts.items():
                            pictures.add_part(writer, picture, part, content)
                if not target:
                    return _replace_rows(restored, backup_folder, now)
                merge_log(restored)
            replaced = _set_aside(target, backup_folder, now)
            for log in beside(target, "-wal", "-shm"):
                log.unlink(missing_ok=True)
            put_in_place(Path(str(restored.url.database)), target)
        keep_private(backup_folder.data, backup_folder.url)
        return replaced


def _replace_rows(restored: Database, backup_folder: BackupFolder, now: datetime) -> Path | None:
    replaced = _back_up(backup_folder, now)
    upgrade(backup_folder.url)
    with (
        closing(Database(backup_folder.url, time_limits=False)) as target,
        target.writing() as writer,
        restored.snapshot() as reader,
    ):
        for table in reversed(METADATA.sorted_tables):
            writer.execute(table.delete())
        copy_rows(reader, writer)
    return replaced


def _set_aside(database: Path, backup_folder: BackupFolder, now: datetime) -> Path | None:
    """Backs it up. If it is damaged, from a newer version or too large, moves its files."""
    if not is_emptied(database):
        with suppress(CannotStart, DBAPIError, Unavailable, OSError):
            return _back_up(backup_folder, now)
    if not (files := with_its_log(database)):
        return None
    make_folder(replaced := database.with_name(f"{REPLACED}{now:{STAMP}}"))
    for file in files:
        file.replace(replaced / file.name)
    return replaced


def _back_up(backup_folder: BackupFolder, now: datetime) -> Path | None:
    with closing(Database(backup_folder.url)) as database, database.reading() as reader:
        is_empty = revision_of(reader) is None
    return None if is_empty else backup_folder.add(BackupReason.RESTORE, now)
