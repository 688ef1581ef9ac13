"""What `tablee backup` and `tablee restore` do. Both raise `CannotStart`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from app.settings import CannotStart, Settings, cause_of, prepare_data
from app.store.backups.file import Backup, write_backup
from app.store.backups.restoring import restore
from app.store.backups.series import Series
from app.store.database import Database, database_url
from app.world.refusal import Unavailable


def back_up(settings: Settings, file: Path) -> str:
    with (
        closing(Database(database_url(settings))) as database,
        _or_say(f"cannot back up to {file}"),
    ):
        if not (database.is_shared or Path(str(database.url.database)).exists()):
            raise CannotStart(f"there is no database at {database.url.database}. Check --data.")
        if file.exists() and file.stat().st_size and not _is_backup(file):
            raise CannotStart(f"{file} exists, and is not a backup. Choose another name.")
        write_backup(database, file, datetime.now(UTC))
    return f"Backed up to {file}."


def put_back(settings: Settings, file: Path) -> str:
    made_at = Backup(file).manifest.made_at
    prepare_data(settings.data)
    with _or_say(f"cannot restore {file}"):
        kept = restore(file, Series.of(settings), datetime.now(UTC))
    done = f"Restored the backup of {made_at:%Y-%m-%d %H:%M} UTC."
    return f"{done} What it replaces is kept in {kept}." if kept else done


def _is_backup(file: Path) -> bool:
    try:
        return bool(Backup(file))
    except CannotStart:
        return False


@contextmanager
def _or_say(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, DBAPIError, Unavailable) as error:
        raise CannotStart(f"{what} ({cause_of(error)}).") from None
