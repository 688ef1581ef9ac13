"""The backups folder: one each hour in which something changed, pruned as they age."""

import hashlib
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from filelock import FileLock
from sqlalchemy import URL, func, select

from app.settings import CannotStart, Settings
from app.store.backups.file import PICTURES, Backup, write_backup
from app.store.connections.database import Database, database_url
from app.store.disk.files import copy_owner, file_of, make_folder
from app.store.disk.scratch import remove_leftovers, scratch
from app.store.rows import inventory, policy
from app.store.rows.schema import CREDENTIALS

STAMP = "%Y%m%dT%H%M%S%fZ"
RETENTION = {"%Y %j %H": 24, "%Y %j": 7, "%G %V": 8}
"""The last backup of each of so many hours, days and weeks, counting those that have one."""


class BackupReason(StrEnum):
    HOURLY = "hourly"
    """The only ones that are ever removed."""
    ASKED = "asked"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"


@dataclass(frozen=True, slots=True)
class StoredBackup:
    file: Path
    made_at: datetime
    reason: BackupReason


@dataclass(frozen=True, slots=True)
class BackupFolder:
    path: Path
    url: URL

    @staticmethod
    def of(settings: Settings) -> "BackupFolder":
        return BackupFolder(settings.data / "backups", database_url(settings))

    @property
    def data(self) -> Path:
        return self.path.parent

    def remove_leftovers(self) -> None:
        """Removes what a killed backup or restore has left."""
        file = file_of(self.url)
        for folder in {self.data, self.path, file.parent if file else self.data}:
            remove_leftovers(folder)

    def newest_first(self) -> list[StoredBackup]:
        """A file that is not named like a backup is ignored."""
        found = []
        for file in sorted(self.path.glob("*.zip"), reverse=True):
            stamp, _, reason = file.stem.partition("-")
            with suppress(ValueError):
                made_at = datetime.strptime(stamp, STAMP).replace(tzinfo=UTC)
                found.append(StoredBackup(file, made_at, BackupReason(reason)))
        return found

    def size(self) -> int:
        files = (*self.path.glob("*.zip"), *self.path.glob(f"{PICTURES}/*.zip"))
        return sum(file.stat().st_size for file in files)

    def is_due(self, database: Database, now: datetime) -> bool:
        """Weeks without play must not push the backups of the last game night out."""
        current, last = _fingerprint(database), next(iter(self.newest_first()), None)
        if not current or (last and timedelta() <= now - last.made_at < timedelta(hours=1)):
            return False
        with suppress(CannotStart):
            return not last or Backup(last.file).manifest.fingerprint != current
        return True

    def add(self, reason: BackupReason, now: datetime) -> Path:
        """Raises `Damaged`, and then has removed none."""
        make_folder(self.path)
        file, lock = self.path / f"{now:{STAMP}}-{reason}.zip", self.path / ".lock"
        with FileLock(lock, mode=0o600), closing(Database(self.url)) as database:
            copy_owner(lock, like=self.path)
            # Taken first: what comes in between makes the next one due, and is not missed.
            is_current = reason in (BackupReason.HOURLY, BackupReason.ASKED)
            fingerprint = _fingerprint(database) if is_current else ""
            with scratch(self.path, like=self.path) as work:
                write_backup(database, file, work, now, True, fingerprint)
            if reason is BackupReason.HOURLY:
                self._prune()
        return file

    def _prune(self) -> None:
        hourly = [each for each in self.newest_first() if each.reason is BackupReason.HOURLY]
        retained = worth_keeping(each.made_at for each in hourly)
        for each in hourly:
            if each.made_at not in retained:
                each.file.unlink()
        with suppress(CannotStart):  # One that cannot be read may need any picture.
            backups = map(Backup, self.path.glob("*.zip"))
            needed = {picture for backup in backups for picture in backup.manifest.pictures}
            for file in self.path.glob(f"{PICTURES}/*.zip"):
                if file.stem not in needed:
                    file.unlink()


def worth_keeping(moments: Iterable[datetime]) -> set[datetime]:
    in_order, retained = sorted(moments), set[datetime]()
    for period, count in RETENTION.items():
        last_of_each = {moment.strftime(period): moment for moment in in_order}
        retained.update(list(last_of_each.values())[-count:])
    return retained


def _fingerprint(database: Database) -> str:
    """It changes whenever anything does, and is empty while there is no campaign."""
    with database.snapshot() as reader:
        heads, links = inventory.heads(reader), select(func.count()).select_from(CREDENTIALS)
        state = heads, reader.scalar(links), policy.load(reader)
    return hashlib.sha256(repr(state).encode()).hexdigest() if heads else ""
