"""A campaign's pictures."""

from anyio import to_thread

from app.formats.pictures import Picture
from app.store import pictures
from app.store.database import Database
from app.world.campaign import Campaign
from app.world.refusal import Missing


class Album:
    """It asks nobody's leave: what a seat may see is for the caller to check."""

    def __init__(self, database: Database, campaign: str) -> None:
        self._database = database
        self._campaign = campaign

    async def add(self, picture: Picture, seat: str) -> None:
        """Each part goes back through the event loop, so a command waits for one at most."""
        for part, content in picture.parts.items():
            await to_thread.run_sync(self._add_part, picture.id, part, content)
        size = sum(map(len, picture.parts.values()))
        with self._database.writing() as writer:
            pictures.record(writer, self._campaign, seat, picture.id, size)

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

    def _add_part(self, picture: str, part: str, content: bytes) -> None:
        with self._database.writing() as writer:
            pictures.add_part(writer, picture, part, content)


def named_in(campaign: Campaign) -> frozenset[str]:
    """Every picture that a campaign, or a seat's view of it, refers to."""

    def work_out() -> frozenset[str]:
        characters = campaign.characters.values()
        return frozenset(
            {scene.picture for scene in campaign.scenes.values()}
            | {design.picture for design in campaign.designs.values()}
            | {note.picture for note in campaign.notes.values()}
            | {one.portrait for one in characters}
            | {one.token_picture for one in characters}
        ) - {""}

    return campaign.remembered(named_in, work_out)
