"""The backups folder: one each hour in which something changed, thinned out as they age."""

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
from app.store.disk.files import file_of, hand_over, make_folder
from app.store.disk.scratch import scratch, sweep
from app.store.rows import inventory, policy
from app.store.rows.schema import CREDENTIALS

STAMP = "%Y%m%dT%H%M%S%fZ"
KEPT = {"%Y %j %H": 24, "%Y %j": 7, "%G %V": 8}
"""The last backup of each of so many hours, days and weeks, counting those that have one."""


class Occasion(StrEnum):
    HOURLY = "hourly"
    """The only ones that are ever removed."""
    ASKED = "asked"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"


@dataclass(frozen=True, slots=True)
class StoredBackup:
    file: Path
    made_at: datetime
    occasion: Occasion


@dataclass(frozen=True, slots=True)
class Series:
    folder: Path
    url: URL

    @staticmethod
    def of(settings: Settings) -> "Series":
        return Series(settings.data / "backups", database_url(settings))

    @property
    def data(self) -> Path:
        return self.folder.parent

    def sweep(self) -> None:
        """Removes what a killed backup or restore has left."""
        file = file_of(self.url)
        for folder in {self.data, self.folder, file.parent if file else self.data}:
            sweep(folder)

    def kept(self) -> list[StoredBackup]:
        """Newest first. Files of any other name are somebody else's."""
        found = []
        for file in sorted(self.folder.glob("*.zip"), reverse=True):
            stamp, _, occasion = file.stem.partition("-")
            with suppress(ValueError):
                made_at = datetime.strptime(stamp, STAMP).replace(tzinfo=UTC)
                found.append(StoredBackup(file, made_at, Occasion(occasion)))
        return found

    def size(self) -> int:
        files = (*self.folder.glob("*.zip"), *self.folder.glob(f"{PICTURES}/*.zip"))
        return sum(file.stat().st_size for file in files)

    def is_due(self, database: Database, now: datetime) -> bool:
        """Weeks without play must not push the backups of the last game night out."""
        current, last = _fingerprint(database), next(iter(self.kept()), None)
        if not current or (last and timedelta() <= now - last.made_at < timedelta(hours=1)):
            return False
        with suppress(CannotStart):
            return not last or Backup(last.file).manifest.fingerprint != current
        return True

    def add(self, occasion: Occasion, now: datetime) -> Path:
        """Raises `Damaged`, and then has removed none."""
        make_folder(self.folder)
        file, lock = self.folder / f"{now:{STAMP}}-{occasion}.zip", self.folder / ".lock"
        with FileLock(lock, mode=0o600), closing(Database(self.url)) as database:
            hand_over(lock, like=self.folder)
            # Taken first: what comes in between makes the next one due, and is not missed.
            is_current = occasion in (Occasion.HOURLY, Occasion.ASKED)
            fingerprint = _fingerprint(database) if is_current else ""
            with scratch(self.folder, like=self.folder) as work:
                write_backup(database, file, work, now, True, fingerprint)
            if occasion is Occasion.HOURLY:
                self._thin_out()
        return file

    def _thin_out(self) -> None:
        hourly = [each for each in self.kept() if each.occasion is Occasion.HOURLY]
        spared = worth_keeping(each.made_at for each in hourly)
        for each in hourly:
            if each.made_at not in spared:
                each.file.unlink()
        with suppress(CannotStart):  # One that cannot be read may need any picture.
            backups = map(Backup, self.folder.glob("*.zip"))
            needed = {picture for backup in backups for picture in backup.manifest.pictures}
            for file in self.folder.glob(f"{PICTURES}/*.zip"):
                if file.stem not in needed:
                    file.unlink()


def worth_keeping(moments: Iterable[datetime]) -> set[datetime]:
    in_order, spared = sorted(moments), set[datetime]()
    for period, count in KEPT.items():
        last_of_each = {moment.strftime(period): moment for moment in in_order}
        spared.update(list(last_of_each.values())[-count:])
    return spared


def _fingerprint(database: Database) -> str:
    """It changes whenever anything does, and is empty while there is no campaign."""
    with database.snapshot() as reader:
        heads, links = inventory.heads(reader), select(func.count()).select_from(CREDENTIALS)
        state = heads, reader.scalar(links), policy.load(reader)
    return hashlib.sha256(repr(state).encode()).hexdigest() if heads else ""
