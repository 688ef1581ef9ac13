"""Makes the data ready to serve, in a time that does not grow with it."""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from app.settings import CannotStart, cause_of
from app.store import damage
from app.store.backups.folder import BackupFolder, BackupReason
from app.store.connections.database import Database, sqlite_url
from app.store.disk.files import (
    beside,
    file_of,
    keep_private,
    put_in_place,
    unwritable,
    with_its_log,
)
from app.store.disk.scratch import scratch
from app.store.disk.space import make_shrinkable, merge_log
from app.store.rows import inventory
from app.store.upgrade import create_or_migrate, revision_of, upgrade
from app.world.refusal import Damaged, Unavailable


def make_ready(backup_folder: BackupFolder) -> None:
    """Raises `Damaged` if there is nothing that could be served, or else `CannotStart`."""
    keep_private(backup_folder.data, backup_folder.url)
    backup_folder.remove_leftovers()
    try:
        if file := file_of(backup_folder.url):
            _open_file(file, backup_folder)
        else:
            _upgrade(backup_folder)
    except Damaged:
        raise
    except (OSError, DBAPIError, Unavailable) as error:
        raise CannotStart(
            f"cannot use the database {backup_folder.url.database} ({cause_of(error)})."
        ) from None
    keep_private(backup_folder.data, backup_folder.url)


def _open_file(file: Path, backup_folder: BackupFolder) -> None:
    # The host may have made an empty file for a first start. The first release left only its key.
    [started] = beside(file, ".started")
    marks = started, backup_folder.data / "host-key"
    was_used = bool(backup_folder.newest_first()) or (
        file.exists() and any(map(Path.exists, marks))
    )
    if damage.is_emptied(file) and was_used:
        raise Damaged
    if not file.exists():
        _create(file)
    if path := unwritable(file):
        raise CannotStart(
            f"cannot write to {path}, which the database needs. "
            "Give it to the user who runs Tablée, with the right to write."
        )
    with closing(Database(backup_folder.url)) as database, database.reading() as reader:
        if revision_of(reader):
            inventory.heads(reader)
        elif was_used:
            raise Damaged
    _upgrade(backup_folder)
    started.touch(mode=0o600)
    make_shrinkable(file)


def _create(file: Path) -> None:
    """In one step, so that a first start that is killed leaves no empty file."""
    with scratch(file.parent) as work:
        create_or_migrate(url := sqlite_url(work / file.name))
        with closing(Database(url)) as database:
            merge_log(database)
        for log in with_its_log(file):  # That of a database that was moved away.
            log.unlink()
        put_in_place(work / file.name, file)


def _upgrade(backup_folder: BackupFolder) -> None:
    upgrade(
        backup_folder.url, before=lambda: backup_folder.add(BackupReason.UPGRADE, datetime.now(UTC))
    )
