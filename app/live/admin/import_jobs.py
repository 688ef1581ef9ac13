"""The jobs that bring a whole campaign in. Each runs in a worker, and fills a new, empty one."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from sqlalchemy import URL

from app.formats.archives.campaign import JOURNAL, STATE, read_archive
from app.plugins.campaigns import pending_upgrade
from app.referee.transfer.campaign import as_a_copy, check_playable, check_readable
from app.settings import CannotStart
from app.store import dumps
from app.store.backups.file import Backup
from app.store.connections.database import Database
from app.store.disk.scratch import scratch
from app.store.rows import campaigns
from app.store.rows.inventory import CampaignSummary, summaries
from app.world import limits
from app.world.campaign import Campaign
from app.world.journal.change import apply
from app.world.journal.entry import Entry
from app.world.refusal import Invalid, Missing, Refusal, Unplayable
from app.world.text import Translate


def from_archive(url: URL, id: str, megabytes: int, translate: Translate) -> None:
    """The archive is the worker's standard input."""
    dump = read_archive(sys.stdin.buffer, id, megabytes)
    with _as_damage_in(STATE):
        check_playable(_upgraded(dump.campaign), translate)

    def journal() -> Iterator[Entry]:
        for entry in dump.journal:
            with _as_damage_in(JOURNAL):
                check_readable(entry, translate)
            yield entry

    with closing(Database(url, serving=True)) as database:
        dumps.fill(database, replace(dump, campaign=as_a_copy(dump.campaign), journal=journal()))


def from_backup(url: URL, id: str, file: Path, wanted: str, suffix: str) -> None:
    """`suffix` goes after its name, to tell it from the campaign as it is now."""
    with _opened(file) as (backup, rows), closing(Database(url, serving=True)) as database:
        with rows.reading() as reader:
            if not (head := campaigns.head_of(reader, wanted)) or not head.seq:
                raise Missing("not-found")
            campaign = campaigns.load(reader, wanted)
        _upgraded(campaign)  # Or it would leave a copy that nobody can open.
        dump = dumps.dump_of(rows, campaign)
        copy = replace(as_a_copy(campaign), id=id)
        name = copy.setup.name[: limits.NAME_LENGTH - len(suffix)] + suffix
        copy = copy.with_entity("setups", copy.setup.id, copy.setup.but(name=name))
        pictures = backup.pictures(list(dump.uploads))
        dumps.fill(database, replace(dump, campaign=copy, pictures=pictures))


def campaigns_in(file: Path) -> list[CampaignSummary]:
    with _opened(file) as (_, rows), rows.reading() as reader:
        return summaries(reader)


def _upgraded(campaign: Campaign) -> Campaign:
    """Raises `Unplayable`. It is stored as it came, and upgraded when it is first opened."""
    upgrade = pending_upgrade(campaign)
    return apply(campaign, upgrade.changes) if upgrade else campaign


@contextmanager
def _opened(file: Path) -> Iterator[tuple[Backup, Database]]:
    try:
        with scratch(file.parents[1]) as work, (backup := Backup(file)).rows(work) as rows:
            yield backup, rows
    except CannotStart as error:
        raise Invalid("backup.unreadable", cause=str(error)) from None


@contextmanager
def _as_damage_in(part: str) -> Iterator[None]:
    """Reports a failed check as damage to that part: it would have failed in play too."""
    try:
        yield
    except Unplayable:
        raise
    except Exception as error:
        if isinstance(error, Refusal) and error.code == "campaign-full":
            raise
        raise Invalid("archive.damaged", part=part) from None
