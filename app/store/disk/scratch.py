"""Folders for work in progress, which only their owner can open, and which never stay."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from app.store.disk.files import copy_owner

WORK = ".unfinished-"
_IN_USE = "lock"


@contextmanager
def scratch(folder: Path, like: Path | None = None) -> Iterator[Path]:
    """On the same disk as the folder, so that a finished file takes its place in one step.

    When root makes it, it goes to the owner of `like`, with the files that are finished in it.
    """
    remove_leftovers(folder)
    with (
        TemporaryDirectory(prefix=WORK, dir=folder, ignore_cleanup_errors=True) as name,
        FileLock(lock := Path(name, _IN_USE)),
    ):
        if like:
            copy_owner(lock, like)
            copy_owner(lock.parent, like)
        yield lock.parent


def remove_leftovers(folder: Path) -> None:
    """Removes the scratch folders of killed processes: a lock ends with its process."""
    for work in folder.glob(f"{WORK}{'?' * 8}"):
        with suppress(OSError):  # It is in use, or another user's.
            if not work.is_symlink():
                with FileLock(work / _IN_USE, blocking=False):
                    pass
                shutil.rmtree(work)
