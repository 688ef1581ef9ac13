"""A seat's notes and whispers as a zip. docs/archives.md describes it."""

from collections.abc import Iterator, Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic import BaseModel

from app.formats.archives.campaign import VERSION
from app.formats.archives.zips import (
    MANIFEST,
    SEAT,
    Members,
    Pictures,
    ZipBuffer,
    damage_in,
    write_pictures,
)
from app.world import limits
from app.world.refusal import Conflict, TooLarge
from app.world.seats.archive import SeatArchive

CONTENTS = "seat.json"


class SeatManifest(BaseModel):
    format: str = SEAT
    version: int = VERSION


def write_seat_archive(archive: SeatArchive, pictures: Pictures) -> Iterator[bytes]:
    with ZipFile(buffer := ZipBuffer(), "w", ZIP_DEFLATED) as zip:
        zip.writestr(MANIFEST, SeatManifest().model_dump_json(indent=1))
        zip.writestr(CONTENTS, archive.model_dump_json(indent=1))
        yield from write_pictures(zip, buffer, pictures)
    yield from buffer.take(0)


def read_seat_archive(file: bytes) -> tuple[SeatArchive, dict[str, Mapping[str, bytes]]]:
    """With its pictures. Raises a `Refusal`, also for more than any seat can have held."""
    members = Members(BytesIO(file), SEAT, limits.SEAT_ARCHIVE_MEGABYTES)
    members.manifest(SeatManifest, VERSION)
    with damage_in(CONTENTS):
        archive = SeatArchive.model_validate(members.json(CONTENTS))
        for some in (archive.notes, archive.whispers):
            if len({each.id for each in some}) < len(some):
                raise ValueError
    if len(archive.notes) > limits.NOTES + limits.BIN_ITEMS:
        raise Conflict("archive.too-many-notes", limit=limits.NOTES)
    if sum(each.bytes for each in archive.whispers) > limits.WHISPER_MEGABYTES * limits.MEGABYTE:
        raise TooLarge("archive.too-many-whispers", limit=limits.WHISPER_MEGABYTES)
    members.expect([CONTENTS], archive.pictures)
    return archive, dict(members.pictures(archive.pictures))
