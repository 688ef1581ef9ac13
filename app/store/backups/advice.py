"""What to tell the host of a damaged database: which backup to restore, and how."""

import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from app.store.backups.file import is_restorable
from app.store.backups.folder import BackupFolder, BackupReason
from app.store.damage import is_emptied
from app.store.disk.files import file_of
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class Advice:
    problem: Text
    remedy: Text
    command: str


def advice_for(backup_folder: BackupFolder) -> Advice:
    problem = _problem(backup_folder)
    # What a restore replaced is what the host did not want, so it comes last.
    for backup in sorted(
        backup_folder.newest_first(), key=lambda each: each.reason is BackupReason.RESTORE
    ):
        if is_restorable(backup.file):
            remedy = Text("damage.restore", moment=f"{backup.made_at:%Y-%m-%d %H:%M}")
            return Advice(problem, remedy, _command(backup_folder, str(backup.file)))
    return Advice(
        problem,
        Text("damage.no-backup", folder=str(backup_folder.path)),
        _command(backup_folder, "FILE"),
    )


def _problem(backup_folder: BackupFolder) -> Text:
    name, file = str(backup_folder.url.database), file_of(backup_folder.url)
    if file and not file.exists():
        return Text("damage.missing", file=name, folder=str(backup_folder.path))
    if file and is_emptied(file):
        return Text("damage.emptied", file=name)
    return Text("damage.found", file=name)


def _command(backup_folder: BackupFolder, backup: str) -> str:
    # In a checkout, the program is not on the PATH.
    program = shutil.which("tablee", path=Path(sys.executable).parent) or "tablee"
    words = [program, "restore", backup, "--data", str(backup_folder.data)]
    if not file_of(backup_folder.url):
        words += ["--database", "URL"]  # It may hold a password.
    elif backup_folder.url.database != str(backup_folder.data / "tablee.sqlite"):
        words += ["--database", f"sqlite:///{backup_folder.url.database}"]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
