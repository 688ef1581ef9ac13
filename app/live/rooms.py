"""All the campaigns of a server. Each is loaded when it is asked for, and let go when idle."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from weakref import WeakValueDictionary

from app.dice.die import Chance
from app.live.room import Room
from app.live.rumours import Rumour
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
        self.tell: Callable[[str, Rumour], None] = lambda campaign, rumour: None
        """Passes a rumour on to the other servers, if there are any."""
        self._loaded: WeakValueDictionary[str, Room] = WeakValueDictionary()
        """A socket or a long request holds on to its room, so there is never a second copy."""
        self._asked_for: set[Room] = set()
        self._asked_for_earlier: set[Room] = set()
        self._credentials: dict[str, Credential] = {}
        """By digest. What a token was issued for never changes."""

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
        if not (credential := self._credentials.get(digest := credentials.digest(token))):
            with self._database.reading() as reader:
                if not (credential := credentials.find(reader, token)):
                    raise Unknown("bad-token")
            self._credentials[digest] = credential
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
        if not (room := self._loaded.get(id)):
            room = self._loaded[id] = Room(self._database, self._chance, id, partial(self.tell, id))
        elif self._database.is_shared:
            room.catch_up()
        if not room.head.is_open:
            raise Unknown("campaign-deleted")
        self._asked_for.add(room)
        return room

    def if_in_memory(self, id: str) -> Room | None:
        return self._loaded.get(id)

    def in_memory(self) -> list[Room]:
        return list(self._loaded.values())

    def let_go(self) -> None:
        """Of the rooms that nobody has asked for since the last time, and that no socket holds."""
        for room in self._asked_for_earlier - self._asked_for:
            room.campaign.forget()
        self._asked_for_earlier = self._asked_for
        self._asked_for = set()
        known = self._credentials.items()
        self._credentials = {digest: it for digest, it in known if it.campaign in self._loaded}

    def wake_all(self) -> None:
        """Something that pages show has changed, outside any campaign."""
        for room in self.in_memory():
            room.presence.wake_all()

    def catch_up(self) -> None:
        for room in self.in_memory():
            room.catch_up()
