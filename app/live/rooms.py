"""All the campaigns of a server, each loaded when it is first asked for."""

import secrets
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
        self, name: str, game: str, sample: bool, translate: Translate
    ) -> tuple[Room, str]:
        """A new campaign, and the token of its GM."""
        id, context = secrets.token_hex(6), Context(self._chance, datetime.now(UTC))
        opened = open_campaign(id, name, game, sample, translate, context)
        with self._database.writing() as writer:
            campaigns.create(writer, id)
            campaigns.save(writer, Campaign(id), opened.campaign)
            entries.append(writer, id, opened.entries)
            token = credentials.issue(writer, Credential(id, opened.campaign.gm.id))
        return self._room(id), token

    def by_invite(self, invite: str) -> Room:
        """Raises `Missing` for a code that never existed, or has been renewed."""
        with self._database.reading() as reader:
            id = campaigns.invited_to(reader, invite)
        if id is None:
            raise Missing("bad-invite")
        return self._room(id)

    def look_up(self, token: str) -> tuple[Room, Credential]:
        """What a token was issued for, whether or not it works now. Raises `Unknown`."""
        with self._database.reading() as reader:
            credential = credentials.find(reader, token)
        if credential is None:
            raise Unknown("bad-token")
        return self._room(credential.campaign), credential

    def by_token(self, token: str) -> tuple[Room, Seat]:
        """Raises `Unknown` unless the token opens a seat now."""
        room, credential = self.look_up(token)
        seat = room.seat(credential.seat)
        if not room.admits(credential):
            raise Unknown("bad-token")
        return room, seat

    def _room(self, id: str) -> Room:
        if id not in self._loaded:
            self._loaded[id] = Room(self._database, self._chance, id)
        return self._loaded[id]
