"""All the campaigns of a server. Each is loaded when it is asked for, and unloaded when idle."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from app.dice.die import Chance
from app.live.room import Room
from app.live.snapshot import Snapshot
from app.live.watchers.peer_messages import PeerMessage
from app.live.workers.pool import in_worker
from app.plugins.loading import load_game
from app.referee.decide import Context, open_campaign
from app.rules.game import SampleChoice
from app.store.connections.database import Database
from app.store.rows import campaigns, credentials, entries
from app.store.rows.credentials import Credential
from app.world.campaign import Campaign
from app.world.refusal import Missing, Unknown
from app.world.seats.seat import Seat
from app.world.text import Translate


class _Known(NamedTuple):
    """What a token was issued for never changes, but a restore can take it away."""

    credential: Credential
    restores: int


class Rooms:
    """Use it from the event loop only: two threads could each load their own copy of a room."""

    def __init__(self, database: Database, chance: Chance) -> None:
        self._database = database
        self._chance = chance
        self.tell: Callable[[str, PeerMessage], None] = lambda campaign, message: None
        """Passes a message on to the other servers, if there are any."""
        self._loaded: WeakValueDictionary[str, Room] = WeakValueDictionary()
        """A socket or a long request holds on to its room, so there is never a second copy."""
        self._asked_for: set[Room] = set()
        self._asked_for_earlier: set[Room] = set()
        self._credentials: dict[str, _Known] = {}
        """By digest."""
        self._loading: dict[str, asyncio.Task[Room]] = {}

    async def create(
        self,
        name: str,
        game: str,
        sample: SampleChoice,
        translate: Translate,
        guest: bool = False,
        game_file: object = None,
    ) -> tuple[Room, str]:
        """A new campaign, and the token of its GM. Raises `Unplayable`."""
        await in_worker(load_game, game)
        id, context = campaigns.new_id(), Context(self._chance, datetime.now(UTC))
        opened = await in_worker(
            open_campaign, id, name, game, sample, translate, context, game_file
        )

        def write(writer: Connection) -> str:
            campaigns.create(writer, id, guest)
            written = entries.append(writer, id, opened.entries)
            campaigns.save(writer, Campaign(id), opened.campaign, written)
            return credentials.issue(writer, Credential(id, opened.campaign.gm.id))

        token = await self._database.write(write)
        return await self.room(id), token

    async def by_invite(self, invite: str) -> Room:
        """Raises `Missing` for a code that never existed, or has been renewed."""
        id = await self._database.read(lambda reader: campaigns.invited_to(reader, invite))
        if id is None:
            raise Missing("bad-invite")
        return await self.room(id)

    async def look_up(self, token: str) -> tuple[Room, Credential]:
        """What a token was issued for, whether or not it works now. Raises `Unknown`."""
        if known := self._credentials.get(digest := credentials.digest(token)):
            room = await self.room(known.credential.campaign)
            if known.restores == room.now.restores:
                return room, known.credential
        if not (found := await self._database.read(lambda reader: credentials.find(reader, token))):
            raise Unknown("bad-token")
        room = await self.room(found.campaign)
        self._credentials[digest] = _Known(found, room.now.restores)
        return room, found

    async def by_token(self, token: str) -> tuple[Room, Seat]:
        """Raises `Unknown` unless the token opens a seat now."""
        room, credential = await self.look_up(token)
        seat = room.now.seat(credential.seat)
        if not room.admits(credential):
            raise Unknown("bad-token")
        return room, seat

    async def room(self, id: str) -> Room:
        """Raises `Unknown` if the campaign is in the bin, or gone, or else `Unplayable`."""
        room = await self._room(id)
        room.now.check_playable()
        return room

    async def stored(self, id: str) -> Campaign:
        """The same campaign, for work that can do without its game."""
        return (await self._room(id)).campaign

    async def _room(self, id: str) -> Room:
        if not (room := self._loaded.get(id)):
            if id not in self._loading:
                self._loading[id] = asyncio.create_task(self._load(id))
            room = await asyncio.shield(self._loading[id])
        elif self._database.is_shared:
            await room.catch_up()
        if not room.head.is_open:
            raise Unknown("campaign-deleted")
        self._asked_for.add(room)
        return room

    def if_in_memory(self, id: str) -> Room | None:
        return self._loaded.get(id)

    def in_memory(self) -> list[Room]:
        return list(self._loaded.values())

    def unload_idle(self) -> None:
        """Drops the rooms that nobody has asked for since the last call, and no socket holds."""
        self._asked_for_earlier = self._asked_for
        self._asked_for = set()
        known = self._credentials.items()
        self._credentials = {
            digest: it for digest, it in known if it.credential.campaign in self._loaded
        }

    def wake_all(self) -> None:
        """Something that pages show has changed, outside any campaign."""
        for room in self.in_memory():
            room.presence.wake_all()

    async def catch_up(self) -> None:
        for room in self.in_memory():
            await room.catch_up()

    async def _load(self, id: str) -> Room:
        """Once, for all who ask meanwhile."""
        try:
            now = await in_worker(Snapshot.load, self._database, id)
        finally:
            del self._loading[id]
        room = self._loaded[id] = Room(self._database, self._chance, now, partial(self.tell, id))
        await room.catch_up()  # It heard of nothing that was written while it loaded.
        return room
