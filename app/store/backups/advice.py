"""What to tell the host of a damaged database: which backup to restore, and how."""

import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from app.store.backups.file import is_restorable
from app.store.backups.series import Occasion, Series
from app.store.damage import is_emptied
from app.store.disk.files import file_of
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class Advice:
    problem: Text
    remedy: Text
    command: str


def advice_for(series: Series) -> Advice:
    problem = _problem(series)
    # What a restore replaced is what the host did not want, so it comes last.
    for kept in sorted(series.kept(), key=lambda each: each.occasion is Occasion.RESTORE):
        if is_restorable(kept.file):
            remedy = Text("damage.restore", moment=f"{kept.made_at:%Y-%m-%d %H:%M}")
            return Advice(problem, remedy, _command(series, str(kept.file)))
    return Advice(
        problem, Text("damage.no-backup", folder=str(series.folder)), _command(series, "FILE")
    )


def _problem(series: Series) -> Text:
    name, file = str(series.url.database), file_of(series.url)
    if file and not file.exists():
        return Text("damage.missing", file=name, folder=str(series.folder))
    if file and is_emptied(file):
        return Text("damage.emptied", file=name)
    return Text("damage.found", file=name)


def _command(series: Series, backup: str) -> str:
    # In a checkout, the program is not on the PATH.
    program = shutil.which("tablee", path=Path(sys.executable).parent) or "tablee"
    words = [program, "restore", backup, "--data", str(series.data)]
    if not file_of(series.url):
        words += ["--database", "URL"]  # It may hold a password.
    elif series.url.database != str(series.data / "tablee.sqlite"):
        words += ["--database", f"sqlite:///{series.url.database}"]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
