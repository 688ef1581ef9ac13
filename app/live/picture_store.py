"""A campaign's pictures."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from functools import partial
from itertools import islice

from sqlalchemy import Connection

from app.formats.pictures.encoding import Picture
from app.store.connections.database import Database
from app.store.rows import campaigns, pictures
from app.world import limits
from app.world.caching.state import derived_value
from app.world.campaign import Campaign
from app.world.journal.change import strings_in
from app.world.refusal import Missing, TooLarge, Unknown

PARTS_AT_ONCE = 4
"""Of a picture, in one transaction. A command may have to wait for that many."""


class PictureStore:
    """It checks no permission: what a seat may see is for the caller to check.

    Its methods that are not coroutines block, so call them in a worker.
    """

    def __init__(
        self, database: Database, campaign: str, changed: Callable[[], Awaitable[None]]
    ) -> None:
        self._database = database
        self._campaign = campaign
        self._changed = changed

    async def add(self, picture: Picture, seat: str) -> None:
        await self.add_all({picture.id: picture.parts}, seat)

    async def add_all(self, given: Mapping[str, Mapping[str, bytes]], seat: str) -> None:
        sizes = {picture: sum(map(len, parts.values())) for picture, parts in given.items()}
        await self._database.read(lambda reader: self._check_room(reader, sizes))
        parts = ((picture, *part) for picture in given for part in given[picture].items())
        while some := list(islice(parts, PARTS_AT_ONCE)):
            await self._database.write(partial(_add_parts, some))
        await self._database.write(lambda writer: self._record(writer, sizes, seat))
        await self._changed()

    def share(self, writer: Connection, wanted: Collection[str], source: str, seat: str) -> None:
        """Takes some of another campaign's pictures, as if that seat had uploaded them."""
        sizes = {id: size for id, size in pictures.sizes(writer, source).items() if id in wanted}
        self._record(writer, sizes, seat)

    def unused(self, campaign: Campaign) -> dict[str, int]:
        """The sizes of those that nothing names, not even in the bin."""
        named = named_with_bin(campaign)
        with self._database.reading() as reader:
            sizes = pictures.sizes(reader, self._campaign)
        return {picture: size for picture, size in sizes.items() if picture not in named}

    def uploaders(self, picture: str) -> set[str]:
        with self._database.reading() as reader:
            return pictures.uploaders(reader, self._campaign, picture)

    def read(self, picture: str, part: str) -> bytes:
        """Raises `Missing`."""
        with self._database.reading() as reader:
            content = pictures.part_of(reader, picture, part)
        if content is None:
            raise Missing("not-found")
        return content

    def check(self, before: Campaign, after: Campaign) -> None:
        """Raises `Missing` if a command has named a picture that this campaign never uploaded."""
        if not all(map(self.uploaders, named_in(after) - named_in(before))):
            raise Missing("picture.missing")

    def _record(self, writer: Connection, sizes: Mapping[str, int], seat: str) -> None:
        self._check_room(writer, sizes)
        for picture, size in sizes.items():
            pictures.record(writer, self._campaign, seat, picture, size)

    def _check_room(self, connection: Connection, sizes: Mapping[str, int]) -> None:
        head, held = (
            campaigns.head_of(connection, self._campaign),
            pictures.sizes(connection, self._campaign),
        )
        if head is None:
            raise Unknown("campaign-deleted")
        more = sum(size for picture, size in sizes.items() if picture not in held)
        if more and head.bytes + more > head.megabytes * limits.MEGABYTE * limits.PICTURES_SHARE:
            raise TooLarge("storage-full", limit=head.megabytes)


def _add_parts(parts: list[tuple[str, str, bytes]], writer: Connection) -> None:
    for picture, part, content in parts:
        pictures.add_part(writer, picture, part, content)


@derived_value
def named_in(campaign: Campaign) -> frozenset[str]:
    """Every picture that a campaign, or a seat's view of it, refers to."""
    characters = campaign.characters.values()
    return frozenset(
        {scene.picture for scene in campaign.scenes.values()}
        | {design.picture for design in campaign.designs.values()}
        | {note.picture for note in campaign.notes.values()}
        | {one.portrait for one in characters}
        | {one.token_picture for one in characters}
    ) - {""}


def named_with_bin(campaign: Campaign) -> frozenset[str]:
    """The same, with those of its bin."""
    binned = (
        body for s in campaign.scraps.values() for some in s.contents.values() for body in some
    )
    return named_in(campaign).union(strings_in(list(binned)))
