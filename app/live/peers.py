"""Makes the servers on one PostgreSQL database act as one: commits, presence and signals."""

import asyncio
import logging
import secrets
from contextlib import suppress
from itertools import count

from app.live.rooms import Rooms
from app.live.watchers.peer_messages import PeerMessage, Seated, Signalled
from app.settings import cause_of
from app.store.connections.database import Database
from app.store.connections.notify import COMMITS, NotifyChannel, open_channel
from app.world.entity import Model
from app.world.refusal import Unavailable

PRESENCE_SECONDS = 4.0
"""How often a server repeats who is seated at it. After three in silence, they are offline."""
RETRY_SECONDS = 1.0
MOST_WAITING = 10_000
log = logging.getLogger("tablee")


class Envelope(Model):
    server: str
    campaign: str
    message: PeerMessage


class Peers:
    def __init__(self, database: Database, rooms: Rooms) -> None:
        self._database, self._rooms = database, rooms
        self._name = secrets.token_hex(4)
        self._outbox: asyncio.Queue[Envelope] = asyncio.Queue(MOST_WAITING)
        rooms.tell = self._tell

    async def stay_connected(self) -> None:
        """For as long as the server runs, through any restart of the database."""
        failures = count()
        while True:
            try:
                async with (
                    open_channel(self._database.url) as channel,
                    asyncio.TaskGroup() as tasks,
                ):
                    tasks.create_task(self._listen(channel, tasks))
                    tasks.create_task(self._send(channel))
                    tasks.create_task(self._repeat_presence())
                    await self._catch_up()
                    failures = count()
            except* Unavailable as errors:
                if not next(failures):
                    log.error("tablee: the database is away (%s).", cause_of(errors.exceptions[0]))
            await asyncio.sleep(RETRY_SECONDS)

    async def _catch_up(self) -> None:
        """A pooled connection from before a restart fails once. The channel keeps its lock."""
        while True:
            with suppress(Unavailable):
                return await self._rooms.catch_up()
            await asyncio.sleep(RETRY_SECONDS)

    def _tell(self, campaign: str, message: PeerMessage) -> None:
        with suppress(asyncio.QueueFull):  # Presence and gestures are soon sent again.
            self._outbox.put_nowait(Envelope(server=self._name, campaign=campaign, message=message))

    async def _send(self, channel: NotifyChannel) -> None:
        while True:
            envelope = await self._outbox.get()
            await channel.send(envelope.model_dump_json())

    async def _repeat_presence(self) -> None:
        while True:
            for room in self._rooms.in_memory():
                if room.presence.here:
                    self._tell(room.id, Seated(room.presence.here))
            await asyncio.sleep(PRESENCE_SECONDS)

    async def _listen(self, channel: NotifyChannel, tasks: asyncio.TaskGroup) -> None:
        async for topic, notice in channel.received():
            with suppress(ValueError):  # Anyone who can use the database can send one.
                if topic == COMMITS:
                    campaign, _, seq = notice.partition(" ")
                    if room := self._rooms.if_in_memory(campaign):
                        # A room that is busy must not keep the others from their news.
                        tasks.create_task(room.follow(int(seq) if seq else None))
                elif (envelope := Envelope.from_text(notice)).server != self._name:
                    self._apply(envelope)

    def _apply(self, envelope: Envelope) -> None:
        if not (room := self._rooms.if_in_memory(envelope.campaign)):
            return
        match envelope.message:
            case Seated(seats):
                is_new = not room.presence.knows(envelope.server)
                room.presence.hear(envelope.server, seats, 3 * PRESENCE_SECONDS)
                if is_new and seats and room.presence.here:
                    self._tell(room.id, Seated(room.presence.here))
            case Signalled(key, signal, seconds):
                room.relay.hear(f"{key}-{envelope.server}", signal, seconds)
