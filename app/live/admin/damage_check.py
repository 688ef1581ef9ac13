"""Looks for damage once the server has started, and has the host told of any that is found."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from subprocess import SubprocessError

import anyio
from anyio import to_thread

from app.formats.worker import run_in_process
from app.store import damage
from app.store.backups.advice import Advice, advice_for
from app.store.backups.folder import BackupFolder
from app.store.connections.database import Database
from app.store.disk.files import file_of, unwritable
from app.world.refusal import Damaged, Unavailable

CHECKED_AT_ONCE = 2**23
"""In bytes. A file of this size is read sooner than a worker starts."""
WATCH_SECONDS = 1
log = logging.getLogger("tablee")


class DamageCheck:
    def __init__(self, database: Database, backup_folder: BackupFolder) -> None:
        self._database = database
        self._series = backup_folder
        self._file = file_of(database.url)
        self.can_write = True
        """As last seen, so that `/healthz` waits for neither the disk nor the database."""

    async def watch_permissions(self) -> None:
        """For as long as the server runs."""
        while self._file:
            await anyio.sleep(WATCH_SECONDS)
            self.can_write = not await to_thread.run_sync(unwritable, self._file)

    async def advice(self) -> Advice | None:
        """None unless damage has been found, by a check or by any request."""
        if not self._database.is_damaged:
            return None
        return await to_thread.run_sync(advice_for, self._series, abandon_on_cancel=True)

    async def watch(self, worded: Callable[[Advice], str]) -> None:
        """For as long as the server runs."""
        await self._check()
        while True:
            if advice := await self.advice():
                log.error("tablee: %s", worded(advice))
                while self._database.is_damaged:
                    await anyio.sleep(WATCH_SECONDS)
            await anyio.sleep(WATCH_SECONDS)

    async def _check(self) -> None:
        if not self._file:
            return
        check = partial(damage.check, self._database.url)
        with suppress(Unavailable, SubprocessError, OSError):  # The next backup checks again.
            try:
                if self._file.stat().st_size <= CHECKED_AT_ONCE:
                    with anyio.CancelScope(shield=True):
                        await to_thread.run_sync(check)
                else:
                    await to_thread.run_sync(run_in_process, check, abandon_on_cancel=True)
            except Damaged:
                self._database.is_damaged = True
