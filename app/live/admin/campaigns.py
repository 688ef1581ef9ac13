"""What is done to campaigns as wholes: bringing one in, the bin, the quota and the backups."""

import logging
import shutil
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from subprocess import SubprocessError
from typing import IO, TypeVar

import anyio
from anyio import CapacityLimiter, to_thread
from sqlalchemy import Connection

from app.formats.archives.campaign import CampaignDump
from app.formats.worker import run_in_process
from app.live.admin import import_jobs
from app.live.admin.damage_check import DamageCheck
from app.live.room import Room
from app.live.rooms import Rooms
from app.settings import cause_of
from app.store import damage, dumps
from app.store.backups.folder import BackupFolder, BackupReason, StoredBackup
from app.store.connections.database import Database
from app.store.disk.space import DiskReserve, shrink
from app.store.erasing import erase
from app.store.rows import campaigns, inventory, pictures, policy
from app.store.rows.inventory import CampaignSummary
from app.store.rows.policy import Policy
from app.world import limits
from app.world.campaign import Campaign
from app.world.refusal import Damaged, DiskFull, Invalid, Missing, Unavailable
from app.world.text import Translate

T = TypeVar("T")

TIME_IN_BIN = timedelta(days=30)
MAINTENANCE_SECONDS = 60
LEAST_FREE_BYTES = 2**17
"""In bytes. With less, no backup can fit, and a worker may not even start."""
IMPORT_SECONDS, IMPORT_GIGABYTES = 3600, 2
log = logging.getLogger("tablee")
_in_thread = partial(to_thread.run_sync, abandon_on_cancel=True)
"""A server that is stopping does not wait for a database that is not answering."""


class CampaignAdmin:
    def __init__(self, database: Database, rooms: Rooms, backup_folder: BackupFolder) -> None:
        self._database = database
        self._rooms = rooms
        self._workers = CapacityLimiter(2)
        self._orphans: set[str] = set()
        self._reserve = DiskReserve(database)
        self.damage_check = DamageCheck(database, backup_folder)
        self.backup_folder = backup_folder
        self.failed_at: datetime | None = None
        """When the last backup failed, if it did."""

    async def summaries(self) -> list[CampaignSummary]:
        return await self._database.read(inventory.summaries)

    def free_bytes(self) -> int:
        return shutil.disk_usage(self.backup_folder.data).free

    async def policy(self) -> Policy:
        return await self._database.read(policy.load)

    async def set_policy(self, chosen: Policy) -> None:
        await self._database.write(lambda writer: policy.save(writer, chosen))
        await self._rooms.catch_up()

    async def largest_archive(self, guest: bool) -> int:
        """In megabytes. Raises a `Refusal` if there is no room for another campaign."""
        if not guest:
            return limits.ARCHIVE_MEGABYTES
        return await self._database.read(lambda reader: policy.allowance(reader, guest))

    async def dump_of(self, campaign: Campaign) -> CampaignDump:
        return await _in_thread(self._checked_dump, campaign)

    async def import_archive(self, file: IO[bytes], guest: bool, translate: Translate) -> Room:
        """`translate` goes to a worker, so it has to be a module's own function."""
        id, megabytes = campaigns.new_id(), await self.largest_archive(guest)
        job = partial(import_jobs.from_archive, self._database.url, id, megabytes, translate)
        return await self._import(id, guest, job, file)

    async def campaigns_in(self, backup: StoredBackup) -> list[CampaignSummary]:
        return await self._in_process(partial(import_jobs.campaigns_in, backup.file))

    async def bring_back(self, backup: StoredBackup, campaign: str, suffix: str) -> Room:
        """As a new campaign: whatever has been played since stays where it is."""
        id = campaigns.new_id()
        job = partial(
            import_jobs.from_backup, self._database.url, id, backup.file, campaign, suffix
        )
        return await self._import(id, False, job)

    async def put_in_bin(self, id: str, binned: bool = True) -> None:
        def write(writer: Connection) -> None:
            if not (head := campaigns.head_of(writer, id)) or not head.seq:
                raise Missing("not-found")
            campaigns.edit(writer, id, binned_at=int(_now().timestamp()) if binned else None)

        def commit() -> None:
            with self._database.writing() as writer:
                write(writer)

        try:
            await self._database.write(write)
        except DiskFull:
            await _in_thread(self._reserve.run_with_room, commit)
        if room := self._rooms.if_in_memory(id):
            await room.catch_up()

    async def erase(self, id: str) -> None:
        """Only from the bin."""
        head = await self._database.read(lambda reader: campaigns.head_of(reader, id))
        if not head or head.is_open:
            raise Missing("not-found")
        await _in_thread(self._erase, id)

    async def back_up(self, reason: BackupReason, now: datetime) -> None:
        try:
            if self.free_bytes() < LEAST_FREE_BYTES:
                raise DiskFull("disk-full")
            await self._in_process(partial(self.backup_folder.add, reason, now))
        except Exception as error:
            self.failed_at = now
            self._database.is_damaged |= isinstance(error, Damaged)
            raise
        self.failed_at, self._database.is_damaged = None, False

    async def run_maintenance(self, backups: bool) -> None:
        """Calls `maintain` each minute while the server runs, even after it has failed."""
        with closing(self._reserve):
            while True:
                await to_thread.run_sync(self._reserve.fill)
                await anyio.sleep(MAINTENANCE_SECONDS)
                try:
                    await self.maintain(_now(), backups)
                except Damaged:
                    pass  # The damage check says what to do.
                except DiskFull:
                    log.error("tablee: the backup or the clean-up failed: the disk is full.")
                except Exception as error:
                    log.error("tablee: the backup or the clean-up failed (%s).", cause_of(error))

    async def maintain(self, now: datetime, backups: bool = True) -> None:
        """Unloads idle rooms, backs up if that is due, and erases what has expired."""
        self._rooms.unload_idle()
        has_just_failed = self.failed_at and now - self.failed_at < timedelta(hours=1)
        may_back_up = backups and not has_just_failed
        if may_back_up and await _in_thread(self.backup_folder.is_due, self._database, now):
            await self.back_up(BackupReason.HOURLY, now)
        if not self._database.is_damaged:  # Moving its pages could spread the damage.
            await _in_thread(self._clean_up, now)

    def _checked_dump(self, campaign: Campaign) -> CampaignDump:
        with self._database.snapshot() as reader:
            damage.check_campaign(reader, campaign.id)
        return dumps.dump_of(self._database, campaign)

    def _erase(self, id: str) -> None:
        self._reserve.run_with_room(partial(erase, self._database, id))

    def _clean_up(self, now: datetime) -> None:
        self.backup_folder.remove_leftovers()
        with self._database.reading() as reader:
            heads, orphans = inventory.heads(reader), set(pictures.orphans(reader))
        for head in heads:
            seconds = TIME_IN_BIN.total_seconds() if head.seq else IMPORT_SECONDS
            if head.binned_at is not None and now.timestamp() - head.binned_at > seconds:
                self._erase(head.id)
        for picture in orphans & self._orphans:  # One that is new may still be arriving.
            with self._database.writing() as writer:
                pictures.delete_if_orphan(writer, picture)
        self._orphans = orphans
        self._reserve.run_with_room(partial(shrink, self._database))

    async def _import(
        self, id: str, guest: bool, job: Callable[[], None], file: IO[bytes] | None = None
    ) -> Room:
        def create_binned(writer: Connection) -> None:
            campaigns.create(writer, id, guest)
            # In the bin until it is whole, so that a crash leaves nothing that stays.
            campaigns.edit(writer, id, binned_at=int(_now().timestamp()))

        await self._database.write(create_binned)
        try:
            await self._in_process(job, file)
        except Exception as error:
            # The refusal must not wait for the database a second time: `maintain` erases it.
            if not (isinstance(error, Unavailable) and error.code == "database-away"):
                await _in_thread(self._erase, id)
            raise
        return await self._rooms.room(id)

    async def _in_process(self, job: Callable[[], T], file: IO[bytes] | None = None) -> T:
        bounds = (IMPORT_GIGABYTES, IMPORT_SECONDS) if file else ()
        try:
            return await _in_thread(run_in_process, job, file, *bounds, limiter=self._workers)
        except SubprocessError as error:
            raise (Invalid("file.unreadable") if file else Unavailable("job-failed")) from error


def _now() -> datetime:
    return datetime.now(UTC)
