"""All the campaigns of a server, each loaded when it is first asked for."""

from datetime import UTC, datetime

from app.dice.die import Chance
from app.live.room import Room
from app.referee.decide import Context, open_campaign
from app.store import campaigns, credentials, entries
from app.store.credentials import Credential
from app.store.database import Database
from app.world.campaign import Campaign
from app.world.refusal import Missing, Unknown
from app.world.seat import Seat
from app.world.text import Translate


class Rooms:
    """Use it from the event loop only: two threads could each load their own copy of a room."""

    def __init__(self, database: Database, chance: Chance) -> None:
        self._database = database
        self._chance = chance
        self._loaded: dict[str, Room] = {}

    async def create(
        self, name: str, game: str, sample: bool, translate: Translate, guest: bool = False
    ) -> tuple[Room, str]:
        """A new campaign, and the token of its GM."""
        id, context = campaigns.new_id(), Context(self._chance, datetime.now(UTC))
        opened = open_campaign(id, name, game, sample, translate, context)
        with self._database.writing() as writer:
            campaigns.create(writer, id, guest)
            written = entries.append(writer, id, opened.entries)
            campaigns.save(writer, Campaign(id), opened.campaign, written)
            token = credentials.issue(writer, Credential(id, opened.campaign.gm.id))
        return self.room(id), token

    def by_invite(self, invite: str) -> Room:
        """Raises `Missing` for a code that never existed, or has been renewed."""
        with self._database.reading() as reader:
            id = campaigns.invited_to(reader, invite)
        if id is None:
            raise Missing("bad-invite")
        return self.room(id)

    def look_up(self, token: str) -> tuple[Room, Credential]:
        """What a token was issued for, whether or not it works now. Raises `Unknown`."""
        with self._database.reading() as reader:
            credential = credentials.find(reader, token)
        if credential is None:
            raise Unknown("bad-token")
        return self.room(credential.campaign), credential

    def by_token(self, token: str) -> tuple[Room, Seat]:
        """Raises `Unknown` unless the token opens a seat now."""
        room, credential = self.look_up(token)
        seat = room.seat(credential.seat)
        if not room.admits(credential):
            raise Unknown("bad-token")
        return room, seat

    def room(self, id: str) -> Room:
        """Raises `Unknown` if the campaign is in the bin, or gone."""
        if id not in self._loaded:
            self._loaded[id] = Room(self._database, self._chance, id)
        elif self._database.is_shared:
            self._loaded[id].catch_up()
        if not self._loaded[id].head.is_open:
            raise Unknown("campaign-deleted")
        return self._loaded[id]

    def wake_all(self) -> None:
        """Something that pages show has changed, outside any campaign."""
        for room in self._loaded.values():
            room.wake_all()

    def catch_up(self) -> None:
        for room in self._loaded.values():
            room.catch_up()
