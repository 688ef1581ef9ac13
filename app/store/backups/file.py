"""A backup is a zip: a manifest, the rows as a SQLite file whatever they came from, and pictures.

Those of the backups folder share their pictures, which lie beside them, one zip each.
"""

import shutil
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel, StringConstraints
from sqlalchemy import Connection, MetaData, select

from app.formats.pictures.encoding import part_names
from app.formats.worker import NO_ROOM
from app.settings import CannotStart, cause_of
from app.store import damage
from app.store.connections.database import Database, sqlite_url
from app.store.disk.files import make_folder, put_in_place
from app.store.disk.space import merge_log
from app.store.rows import pictures
from app.store.rows.schema import BLOBS, UPLOADS
from app.store.upgrade import create_or_migrate, revision_of, revisions, upgrade
from app.world.refusal import Damaged

MANIFEST, ROWS, PICTURES = "backup.json", "tablee.sqlite", "pictures"
BATCH = 500
UNREADABLE = (OSError, BadZipFile, zlib.error, KeyError, ValueError, EOFError, RuntimeError)


class BackupManifest(BaseModel):
    format: Literal["tablee-backup"] = "tablee-backup"
    revision: str
    made_at: datetime
    pictures: list[Annotated[str, StringConstraints(pattern=r"^[a-z0-9-]+$")]]
    shares_pictures: bool
    fingerprint: str = ""


def write_backup(
    database: Database,
    file: Path,
    work: Path,
    now: datetime,
    share: bool = False,
    fingerprint: str = "",
) -> None:
    """From one snapshot, in whichever format the database has. It is there whole, or not at all.

    `work` is a scratch folder beside the file. Raises `Damaged` rather than copy damage.
    """
    with database.snapshot() as reader, ExitStack() as on_failure:
        if (revision := revision_of(reader)) is None:
            raise CannotStart(f"there is nothing to back up in {database.url.database}.")
        damage.check_snapshot(reader)
        create_or_migrate(sqlite_url(work / ROWS), revision)
        with closing(Database(sqlite_url(work / ROWS))) as copy:
            with copy.writing() as writer:
                copy_rows(reader, writer, without=BLOBS.name)
            merge_log(copy)
        manifest = BackupManifest(
            revision=revision,
            made_at=now,
            pictures=sorted(reader.scalars(select(UPLOADS.c.picture).distinct())),
            shares_pictures=share,
            fingerprint=fingerprint,
        )
        with _new_zip(file, work) as zip:
            zip.writestr(MANIFEST, manifest.model_dump_json(indent=2), ZIP_DEFLATED)
            zip.write(work / ROWS, ROWS, ZIP_DEFLATED)
            for picture in manifest.pictures:
                if not share:
                    _add_picture(zip, reader, picture)
                elif not _is_sound(shared := shared_picture(file.parent, picture)):
                    with _new_zip(shared, work) as own:
                        _add_picture(own, reader, picture)
                    on_failure.callback(shared.unlink)
        on_failure.pop_all()


class Backup:
    """Everything that reads one raises `CannotStart` if it is damaged, or from a newer version."""

    def __init__(self, file: Path) -> None:
        self.file = file
        with self._opened(file) as zip:
            self.manifest = BackupManifest.model_validate_json(zip.read(MANIFEST))

    @contextmanager
    def rows(self, work: Path) -> Iterator[Database]:
        """In this version's format, without the pictures' bytes."""
        if self.manifest.revision not in revisions():
            raise CannotStart(f"{self.file} is from a newer version. Upgrade Tablée to read it.")
        with (
            self._opened(self.file) as zip,
            zip.open(ROWS) as source,
            (work / ROWS).open("wb") as target,
        ):
            shutil.copyfileobj(source, target)
        with closing(Database(sqlite_url(work / ROWS))) as database:
            try:
                with database.reading() as reader:
                    damage.check_pages(reader)
            except Damaged:
                raise CannotStart(f"{self.file} holds a damaged database.") from None
            upgrade(database.url)
            yield database

    def pictures(self, wanted: list[str]) -> Iterator[tuple[str, dict[str, bytes]]]:
        with self._opened(self.file) as zip:
            for picture in wanted:
                if self.manifest.shares_pictures:
                    with self._opened(shared_picture(self.file.parent, picture)) as own:
                        yield picture, _parts(own, picture)
                else:
                    yield picture, _parts(zip, picture)

    @contextmanager
    def _opened(self, file: Path) -> Iterator[ZipFile]:
        try:
            with ZipFile(file) as zip:
                yield zip
        except UNREADABLE as error:
            if getattr(error, "errno", None) in NO_ROOM:
                raise
            raise CannotStart(f"cannot read {file} as a backup ({cause_of(error)}).") from None


def shared_picture(folder: Path, picture: str) -> Path:
    return folder / PICTURES / f"{picture}.zip"


def is_restorable(file: Path) -> bool:
    try:
        manifest = Backup(file).manifest
    except CannotStart:
        return False
    shared = manifest.pictures if manifest.shares_pictures else []
    files = (file, *(shared_picture(file.parent, picture) for picture in shared))
    return manifest.revision in revisions() and all(map(_is_sound, files))


def _is_sound(file: Path) -> bool:
    """By its checksums, which takes no room on the disk."""
    try:
        with ZipFile(file) as zip:
            return zip.testzip() is None
    except UNREADABLE:
        return False


def copy_rows(source: Connection, target: Connection, without: str = "") -> None:
    """Between two databases of one format, which need not be this version's."""
    (schema := MetaData()).reflect(source if source.dialect.name == "sqlite" else target)
    for table in schema.sorted_tables:
        if table.name not in ("alembic_version", without):
            batch = 1 if table.name == BLOBS.name else BATCH
            with source.execute(select(table).execution_options(yield_per=batch)) as found:
                for rows in found.mappings().partitions():
                    target.execute(table.insert(), list(map(dict, rows)))


def _add_picture(zip: ZipFile, reader: Connection, picture: str) -> None:
    for part, content in pictures.parts_of(reader, picture).items():
        zip.writestr(f"{PICTURES}/{picture}/{part}", content)


def _parts(zip: ZipFile, picture: str) -> dict[str, bytes]:
    return {part: zip.read(f"{PICTURES}/{picture}/{part}") for part in part_names(picture)}


@contextmanager
def _new_zip(file: Path, work: Path) -> Iterator[ZipFile]:
    unfinished = work / f"new-{file.name}"
    with ZipFile(unfinished, "w") as zip:
        yield zip
    make_folder(file.parent)
    put_in_place(unfinished, file)
