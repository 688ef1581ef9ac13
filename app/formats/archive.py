"""One campaign as a zip: its state, its journal and its pictures. docs/archives.md describes it."""

import json
import re
import stat
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from io import RawIOBase
from pathlib import PureWindowsPath
from typing import IO, Annotated, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic import BaseModel, Field, TypeAdapter

from app.formats.pictures import is_genuine, part_names
from app.referee.validation import check_storable
from app.world import limits
from app.world.campaign import ENTITIES, Campaign
from app.world.entity import Id, Json
from app.world.entry import Entry
from app.world.picture import Art, MapPicture
from app.world.refusal import Invalid, TooLarge

FORMAT, VERSION = "tablee-campaign", 2
MANIFEST, STATE, JOURNAL = "manifest.json", "campaign.json", "journal.jsonl"
CHUNK = 2**16

_LITTER = re.compile(r"(^|/)(__MACOSX/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|/$")
"""What a desktop adds when it zips a folder again."""
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, LookupError, RuntimeError)


@dataclass(frozen=True, slots=True)
class Bundle:
    """A whole campaign on its way somewhere. Its journal and its pictures can be read once."""

    campaign: Campaign
    journal: Iterable[Entry]
    uploads: Mapping[str, list[str]]
    """Each picture, with the seats that sent it."""
    pictures: Iterable[tuple[str, Mapping[str, bytes]]]


class Manifest(BaseModel):
    format: str = FORMAT
    version: int = VERSION
    entries: Annotated[int, Field(ge=1, lt=2**31)]
    pictures: dict[
        Art | MapPicture, Annotated[list[Id], Field(min_length=1, max_length=limits.SEATS)]
    ]


def write_archive(bundle: Bundle) -> Iterator[bytes]:
    """A piece at a time, so that it needs neither memory nor a disk."""
    campaign, sink = bundle.campaign, _Sink()
    manifest = Manifest(entries=campaign.seq, pictures=dict(bundle.uploads))
    state = {
        name: [each.to_json() for each in campaign.collection(name).values()] for name in ENTITIES
    }
    with ZipFile(sink, "w", ZIP_DEFLATED) as zip:
        zip.writestr(MANIFEST, manifest.model_dump_json(indent=1))
        zip.writestr(STATE, json.dumps(state, ensure_ascii=False, indent=1))
        with zip.open(JOURNAL, "w", force_zip64=True) as journal:
            for entry in bundle.journal:
                journal.write(f"{entry.to_text()}\n".encode())
                yield from sink.drained(CHUNK)
        for picture, parts in bundle.pictures:
            for part, content in parts.items():
                zip.writestr(_member(picture, part), content, compresslevel=0)
                yield from sink.drained(CHUNK)
    yield from sink.drained(0)


def read_archive(file: IO[bytes], id: str, megabytes: int) -> Bundle:
    """Raises `Invalid` or `TooLarge`, and so may its journal and its pictures as they are read."""
    if file.read(2) != b"PK":
        raise Invalid("archive.unknown")
    with _damage_in("zip"):
        members = _Members(ZipFile(file), megabytes)
    manifest = _manifest(members)
    with _damage_in(MANIFEST):
        expected = {_member(each, part) for each in manifest.pictures for part in part_names(each)}
    if odd := members.names ^ {MANIFEST, STATE, JOURNAL, *expected}:
        raise Invalid("archive.damaged", part=min(odd)[: limits.NAME_LENGTH])
    with _damage_in(STATE):
        campaign = _campaign(id, manifest.entries, json.loads(members.read(STATE)))
    return Bundle(
        campaign,
        _journal(members, manifest.entries),
        manifest.pictures,
        _pictures(members, manifest),
    )


class _Members:
    """A zip's files by name, under whichever one folder holds them. None is ever extracted."""

    def __init__(self, zip: ZipFile, megabytes: int) -> None:
        for member in zip.infolist():
            if _leads_outside(member):
                raise Invalid("archive.outside")
        # Reading stops at the size that a member declares, so the sum can be trusted.
        if sum(member.file_size for member in zip.infolist()) > megabytes * limits.MEGABYTE:
            raise TooLarge("archive.too-big", limit=megabytes)
        files = [member for member in zip.infolist() if not _LITTER.search(member.filename)]
        roots = [
            m.filename.removesuffix(MANIFEST)
            for m in files
            if m.filename.rpartition("/")[2] == MANIFEST
        ]
        if not roots:
            raise Invalid("archive.unknown")
        self._zip = zip
        self._files = {member.filename.removeprefix(roots[0]): member for member in files}
        self.names = self._files.keys()
        # Other methods can unpack to gigabytes in one step.
        if len(self._files) < len(files) or {m.compress_type for m in files} - {
            ZIP_STORED,
            ZIP_DEFLATED,
        }:
            raise ValueError

    def open(self, name: str) -> IO[bytes]:
        return self._zip.open(self._files[name])

    def read(self, name: str) -> bytes:
        if self._files[name].file_size > limits.STATE_MEGABYTES * limits.MEGABYTE:
            raise TooLarge("archive.too-big", limit=limits.STATE_MEGABYTES)
        with self.open(name) as file:
            return file.read(self._files[name].file_size + 1)


def _leads_outside(member: ZipInfo) -> bool:
    path = PureWindowsPath(member.filename)  # It reads both kinds of slash.
    return bool(path.anchor) or ".." in path.parts or stat.S_ISLNK(member.external_attr >> 16)


def _manifest(members: _Members) -> Manifest:
    with _damage_in(MANIFEST):
        match json.loads(members.read(MANIFEST)):
            case {"format": str(format), "version": int(version)} as body if format == FORMAT:
                if version > VERSION:
                    raise Invalid("archive.newer")
                return Manifest.model_validate(body)
    raise Invalid("archive.unknown")


def _campaign(id: str, seq: int, state: object) -> Campaign:
    given = TypeAdapter(dict[str, list[Json]]).validate_python(state)
    try:
        check_storable(given)
    except Invalid:
        raise ValueError from None
    entities = [
        ENTITIES[name].model_validate(body) for name, some in given.items() for body in some
    ]
    by_id = {(each.collection, each.id): each for each in entities}
    if len(by_id) < len(entities):
        raise ValueError
    return Campaign(id, seq).with_entities(by_id)


def _journal(members: _Members, count: int) -> Iterator[Entry]:
    with _damage_in(JOURNAL), members.open(JOURNAL) as file:
        lines = iter(lambda: file.readline(limits.STATE_MEGABYTES * limits.MEGABYTE), b"")
        for seq, line in zip(range(1, count + 1), filter(bytes.strip, lines), strict=True):
            entry = Entry.from_text(line)
            if entry.seq != seq or not all(
                0 < action <= seq for action in (entry.action, *entry.undoes)
            ):
                raise ValueError
            yield entry


def _pictures(members: _Members, manifest: Manifest) -> Iterator[tuple[str, dict[str, bytes]]]:
    for picture in manifest.pictures:
        with _damage_in(f"pictures/{picture}"):
            parts = {part: members.read(_member(picture, part)) for part in part_names(picture)}
            if not is_genuine(picture, parts):
                raise ValueError
        yield picture, parts


def _member(picture: str, part: str) -> str:
    return f"pictures/{picture}/{part}.{'jpg' if picture.startswith('map-') else 'webp'}"


@contextmanager
def _damage_in(part: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise Invalid("archive.damaged", part=part) from None


class _Sink(RawIOBase):
    """What a zip has written since it was last drained. It cannot seek, so the zip does not."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, content: Any) -> int:
        self._written += content
        return len(content)

    def drained(self, at_least: int) -> Iterator[bytes]:
        if len(self._written) >= at_least:
            yield bytes(self._written)
            self._written.clear()
