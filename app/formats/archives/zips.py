"""What both kinds of archive are made of: a zip with a manifest, some JSON and pictures."""

import json
import re
import stat
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from io import RawIOBase
from pathlib import PureWindowsPath
from typing import IO, Any, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic import BaseModel

from app.formats.pictures.encoding import is_valid_picture, part_names
from app.referee.validation import check_storable
from app.world import limits
from app.world.refusal import Invalid, TooLarge

M = TypeVar("M", bound=BaseModel)
Pictures = Iterable[tuple[str, Mapping[str, bytes]]]
"""Each id, with its parts by name."""

CAMPAIGN, SEAT = "tablee-campaign", "tablee-seat"
MANIFEST = "manifest.json"
CHUNK = 2**16

_DESKTOP_FILES = re.compile(r"(^|/)(__MACOSX/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|/$")
"""What a desktop adds when it zips a folder again."""
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, LookupError, RuntimeError)


class Members:
    """A zip's files by name, under whichever one folder holds them. None is ever extracted."""

    def __init__(self, file: IO[bytes], format: str, megabytes: int) -> None:
        self._format = format
        if file.read(2) != b"PK":
            raise self._unknown()
        with damage_in("zip"):
            self._zip = ZipFile(file)
            self._files = self._by_name(megabytes)

    def manifest(self, model: type[M], newest: int) -> M:
        with damage_in(MANIFEST):
            match self.json(MANIFEST):
                case {"format": self._format, "version": int(version)} as body:
                    if version > newest:
                        raise Invalid("archive.newer")
                    return model.model_validate(body)
                case {"format": str(other)} if other in {CAMPAIGN, SEAT} - {self._format}:
                    raise (
                        Invalid("archive.of-a-seat")
                        if other == SEAT
                        else Invalid("archive.of-a-campaign")
                    )
        raise self._unknown()

    def expect(self, names: Iterable[str], pictures: Iterable[str]) -> None:
        """Raises `Invalid` unless it has exactly these, beside its manifest."""
        with damage_in(MANIFEST):
            parts = {_member(each, part) for each in pictures for part in part_names(each)}
        if odd := self._files.keys() ^ {MANIFEST, *names, *parts}:
            raise Invalid("archive.damaged", part=min(odd)[: limits.NAME_LENGTH])

    def open(self, name: str) -> IO[bytes]:
        return self._zip.open(self._files[name])

    def json(self, name: str) -> object:
        body = json.loads(self._read(name))
        try:
            check_storable(body)
        except Invalid:
            raise ValueError from None
        return body

    def pictures(self, ids: Iterable[str]) -> Pictures:
        for picture in ids:
            with damage_in(f"pictures/{picture}"):
                parts = {part: self._read(_member(picture, part)) for part in part_names(picture)}
                if not is_valid_picture(picture, parts):
                    raise ValueError
            yield picture, parts

    def _read(self, name: str) -> bytes:
        if self._files[name].file_size > limits.STATE_MEGABYTES * limits.MEGABYTE:
            raise TooLarge("archive.too-big", limit=limits.STATE_MEGABYTES)
        with self.open(name) as file:
            return file.read(self._files[name].file_size + 1)

    def _by_name(self, megabytes: int) -> dict[str, ZipInfo]:
        members = self._zip.infolist()
        if any(map(_leads_outside, members)):
            raise Invalid("archive.outside")
        # Reading stops at the size that a member declares, so the sum can be trusted.
        if sum(member.file_size for member in members) > megabytes * limits.MEGABYTE:
            raise TooLarge("archive.too-big", limit=megabytes)
        files = [member for member in members if not _DESKTOP_FILES.search(member.filename)]
        roots = [
            m.filename.removesuffix(MANIFEST)
            for m in files
            if m.filename.rpartition("/")[2] == MANIFEST
        ]
        if not roots:
            raise self._unknown()
        by_name = {member.filename.removeprefix(roots[0]): member for member in files}
        # Other methods can unpack to gigabytes in one step.
        odd_methods = {m.compress_type for m in files} - {ZIP_STORED, ZIP_DEFLATED}
        if len(by_name) < len(files) or odd_methods:
            raise ValueError
        return by_name

    def _unknown(self) -> Invalid:
        return (
            Invalid("archive.not-a-seats") if self._format == SEAT else Invalid("archive.unknown")
        )


def _leads_outside(member: ZipInfo) -> bool:
    path = PureWindowsPath(member.filename)  # It reads both kinds of slash.
    return bool(path.anchor) or ".." in path.parts or stat.S_ISLNK(member.external_attr >> 16)


def write_pictures(zip: ZipFile, buffer: "ZipBuffer", pictures: Pictures) -> Iterator[bytes]:
    for picture, parts in pictures:
        for part, content in parts.items():
            zip.writestr(_member(picture, part), content, compresslevel=0)
            yield from buffer.take(CHUNK)


def _member(picture: str, part: str) -> str:
    return f"pictures/{picture}/{part}.{'jpg' if picture.startswith('map-') else 'webp'}"


@contextmanager
def damage_in(part: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise Invalid("archive.damaged", part=part) from None


class ZipBuffer(RawIOBase):
    """What a zip has written since the last `take`. It cannot seek, so the zip does not."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, content: Any) -> int:
        self._written += content
        return len(content)

    def take(self, at_least: int) -> Iterator[bytes]:
        if len(self._written) >= at_least:
            yield bytes(self._written)
            self._written.clear()
