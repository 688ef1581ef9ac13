"""One campaign as a zip: its state, its journal and its pictures. docs/archives.md describes it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import IO, Annotated
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic import BaseModel, Field, TypeAdapter

from app.formats.archives.zips import (
    CAMPAIGN,
    CHUNK,
    MANIFEST,
    Members,
    Pictures,
    ZipBuffer,
    damage_in,
    write_pictures,
)
from app.referee.transfer.campaign import with_archives_missing
from app.world import limits
from app.world.campaign import ENTITIES, Campaign
from app.world.entity import Id, Json
from app.world.journal.entry import Entry, Kind
from app.world.picture import Art, MapPicture
from app.world.refusal import TooLarge

VERSION = 2
STATE, JOURNAL = "campaign.json", "journal.jsonl"
AT_ONCE = 500
"""Entities to a write, since each one hands the interpreter to another thread."""


@dataclass(frozen=True, slots=True)
class CampaignDump:
    """A whole campaign, to export or import. Its journal and its pictures can be read once."""

    campaign: Campaign
    journal: Iterable[Entry]
    uploads: Mapping[str, list[str]]
    """Each picture, with the seats that sent it."""
    pictures: Pictures


class CampaignManifest(BaseModel):
    format: str = CAMPAIGN
    version: int = VERSION
    entries: Annotated[int, Field(ge=1, lt=2**31)]
    pictures: dict[
        Art | MapPicture, Annotated[list[Id], Field(min_length=1, max_length=limits.SEATS)]
    ]


def write_archive(dump: CampaignDump) -> Iterator[bytes]:
    """A piece at a time, so that it needs neither memory nor a disk."""
    campaign, buffer = dump.campaign, ZipBuffer()
    manifest = CampaignManifest(entries=campaign.seq, pictures=dict(dump.uploads))
    with ZipFile(buffer, "w", ZIP_DEFLATED) as zip:
        zip.writestr(MANIFEST, manifest.model_dump_json(indent=1))
        with zip.open(STATE, "w", force_zip64=True) as state:
            for piece in _state(campaign):
                state.write(piece.encode())
                yield from buffer.take(CHUNK)
        with zip.open(JOURNAL, "w", force_zip64=True) as journal:
            for entry in dump.journal:
                journal.write(f"{entry.to_text()}\n".encode())
                yield from buffer.take(CHUNK)
        yield from write_pictures(zip, buffer, dump.pictures)
    yield from buffer.take(0)


def read_archive(file: IO[bytes], id: str, megabytes: int) -> CampaignDump:
    """Raises `Invalid` or `TooLarge`, and so may its journal and its pictures as they are read."""
    members = Members(file, CAMPAIGN, megabytes)
    manifest = members.manifest(CampaignManifest, VERSION)
    members.expect((STATE, JOURNAL), manifest.pictures)
    with damage_in(STATE):
        campaign = _campaign(id, manifest.entries, members.json(STATE))
    if manifest.version < 2:
        campaign = _from_version_1(campaign, _journal(members, manifest.entries))
    journal = _journal(members, manifest.entries)
    return CampaignDump(campaign, journal, manifest.pictures, members.pictures(manifest.pictures))


def _state(campaign: Campaign) -> Iterator[str]:
    """An object of lists, with one entity to a line."""
    for place, name in enumerate(ENTITIES):
        yield f'{"," if place else "{"}\n "{name}": ['
        entities = list(campaign.collection(name).values())
        for start in range(0, len(entities), AT_ONCE):
            lines = (f"\n  {each.to_text()}" for each in entities[start : start + AT_ONCE])
            yield ("," if start else "") + ",".join(lines)
        yield "\n ]" if entities else "]"
    yield "\n}\n"


def _from_version_1(campaign: Campaign, journal: Iterable[Entry]) -> Campaign:
    """It does not say whose notes and whispers were left out, but their entries are blank."""
    blank = (entry for entry in journal if not entry.lines)
    private = Kind.NOTE, Kind.CHAT, Kind.ROLL
    return with_archives_missing(campaign, {each.actor for each in blank if each.kind in private})


def _campaign(id: str, seq: int, state: object) -> Campaign:
    given = TypeAdapter(dict[str, list[Json]]).validate_python(state)
    entities = [
        ENTITIES[name].model_validate(body) for name, some in given.items() for body in some
    ]
    by_id = {(each.collection, each.id): each for each in entities}
    if len(by_id) < len(entities):
        raise ValueError
    return Campaign(id, seq).with_entities(by_id)


def _journal(members: Members, count: int) -> Iterator[Entry]:
    with damage_in(JOURNAL), members.open(JOURNAL) as file:
        most = limits.STATE_MEGABYTES * limits.MEGABYTE
        lines = iter(lambda: file.readline(most + 1), b"")
        for seq, line in zip(range(1, count + 1), filter(bytes.strip, lines), strict=True):
            if len(line) > most:
                raise TooLarge("archive.too-big", limit=limits.STATE_MEGABYTES)
            entry = Entry.from_text(line)
            if entry.seq != seq or not all(
                0 < action <= seq for action in (entry.action, *entry.undoes)
            ):
                raise ValueError
            yield entry
