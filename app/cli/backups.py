"""What `tablee backup` and `tablee restore` do. Both raise `CannotStart`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from app.hosting.terminal import advising
from app.settings import CannotStart, Settings, cause_of, prepare_data
from app.store.backups.file import Backup, write_backup
from app.store.backups.folder import BackupFolder
from app.store.backups.restoring import restore
from app.store.connections.database import Database
from app.store.damage import is_emptied
from app.store.disk.files import file_of, make_folder, owned_by_service
from app.store.disk.scratch import scratch
from app.world.refusal import Damaged, Unavailable


def back_up(settings: Settings, file: Path) -> str:
    backup_folder = BackupFolder.of(settings)
    with (
        closing(Database(backup_folder.url)) as database,
        _fail_with(f"cannot back up to {file}"),
        advising(backup_folder),
    ):
        source = file_of(backup_folder.url)
        if source and not source.exists() and not backup_folder.newest_first():
            raise CannotStart(f"there is no database at {database.url.database}. Check --data.")
        if source and is_emptied(source):
            raise Damaged
        if file.exists() and file.stat().st_size and not _is_backup(file):
            raise CannotStart(f"{file} exists, and is not a backup. Choose another name.")
        # Root gives it to the service in the service's folders, and to nobody elsewhere.
        owner = owned_by_service(backup_folder.data, backup_folder.url)
        is_theirs = owner.exists() and file.parent.stat().st_uid == owner.stat().st_uid
        with scratch(file.parent, like=owner if is_theirs else None) as work:
            write_backup(database, file, work, datetime.now(UTC))
    return f"Backed up to {file}."


def restore_backup(settings: Settings, file: Path) -> str:
    made_at = Backup(file).manifest.made_at
    with _fail_with(f"cannot restore {file}"):
        make_folder(settings.data)
        prepare_data(settings.data)
        replaced = restore(file, BackupFolder.of(settings), datetime.now(UTC))
    done = f"Restored the backup of {made_at:%Y-%m-%d %H:%M} UTC."
    return f"{done} What it replaces is kept in {replaced}." if replaced else done


def _is_backup(file: Path) -> bool:
    try:
        return bool(Backup(file))
    except CannotStart:
        return False


@contextmanager
def _fail_with(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, DBAPIError, Unavailable) as error:
        raise CannotStart(f"{what} ({cause_of(error)}).") from None
