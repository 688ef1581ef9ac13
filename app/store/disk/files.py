"""The server's files on the host's machine: who may read them, and whose they are."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL

REPLACED = "replaced-"
"""Begins the name of a folder where a restore has put a database that it could not read."""
_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def file_of(url: URL) -> Path | None:
    """None on PostgreSQL. Past any link, which is where SQLite keeps its log."""
    return Path(os.path.realpath(str(url.database))) if url.drivername == "sqlite" else None


def beside(file: Path, *endings: str) -> list[Path]:
    return [file.with_name(file.name + ending) for ending in endings]


def with_its_log(file: Path) -> list[Path]:
    """Those of a SQLite database's files that exist, its own last."""
    return list(filter(Path.exists, beside(file, "-wal", "-shm", "")))


def unwritable(file: Path) -> Path | None:
    """What keeps this user from writing to a SQLite database. SQLite would open it to read."""
    needed = (file.parent, file, *with_its_log(file))
    return next((path for path in needed if not os.access(path, os.R_OK | os.W_OK)), None)


def keep_private(data: Path, url: URL) -> None:
    """Shuts other users out of the server's files, and gives the service those that root has made.

    The folders that hold them may serve other ends too, so they stay as they are.
    """
    owner = owned_by_service(data, url)
    for path in _own_files(data, url):
        with suppress(OSError):  # It is not there, or its disk knows no permissions.
            if (mode := path.lstat().st_mode) & _OTHERS and not stat.S_ISLNK(mode):
                path.chmod(mode & ~_OTHERS)
            copy_owner(path, like=owner)
    with suppress(OSError):  # The host may have linked it to another disk.
        (data / "backups").chmod((data / "backups").stat().st_mode & ~_OTHERS)


def owned_by_service(data: Path, url: URL) -> Path:
    """A path that belongs to the user who serves this data, who is root only if all of it is."""
    candidates = (file, data, file.parent) if (file := file_of(url)) else ()
    return next((path for path in candidates if path.exists() and path.stat().st_uid), data)


def copy_owner(path: Path, like: Path) -> None:
    """What root makes among a service's files must be the service's, or it could not write."""
    if sys.platform != "win32" and os.geteuid() == 0 and not path.lstat().st_uid:
        model = like.stat()
        with suppress(PermissionError):
            os.chown(path, model.st_uid, model.st_gid, follow_symlinks=False)


def make_folder(folder: Path) -> None:
    """With those above it that are missing. Only the last is private."""
    for each in (*reversed(folder.parents), folder):
        if not each.is_dir():
            each.mkdir(mode=0o700 if each == folder else 0o777, exist_ok=True)
            copy_owner(each, like=each.parent)


def put_in_place(finished: Path, file: Path) -> None:
    """In one step, which a power cut does not take back. It is as private as its folder was."""
    finished.chmod(0o600)
    copy_owner(finished, like=finished.parent)
    with finished.open("rb+") as stream:
        os.fsync(stream.fileno())
    finished.replace(file)
    with suppress(OSError):  # Windows cannot sync a folder.
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _own_files(data: Path, url: URL) -> Iterator[Path]:
    for pattern in ("host-key", "host-key.lock", "backups", "backups/*", "backups/pictures/*"):
        yield from data.glob(pattern)
    if file := file_of(url):
        yield from beside(file, "", "-wal", "-shm", ".started", ".lock")
        yield from file.parent.glob(f"{REPLACED}[0-9]*T[0-9]*Z")
        yield from file.parent.glob(f"{REPLACED}[0-9]*T[0-9]*Z/*")
