"""One campaign in play."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from app.dice.die import Chance
from app.live.commit import Commit
from app.live.journal import Journal
from app.live.picture_store import PictureStore, named_in
from app.live.snapshot import Snapshot
from app.live.watchers.peer_messages import Tell
from app.live.watchers.presence import Presence
from app.live.watchers.relay import Relay
from app.live.workers.pool import in_worker
from app.live.workers.queue import WorkQueue
from app.referee.commands.seats.seating import RenewLinks
from app.referee.decide import Context, admit, claim_seat, decide
from app.referee.transfer.character import add_traveller, remove_traveller
from app.referee.transfer.copying import Picks, copy_from
from app.referee.transfer.seat_archive import bring_back
from app.rules.command import Command
from app.store import dumps
from app.store.connections.database import Database
from app.store.rows import campaigns, credentials, entries, pictures
from app.store.rows.campaigns import CampaignHead, WriteConflict
from app.store.rows.credentials import Credential
from app.world import limits
from app.world.campaign import Campaign
from app.world.journal.entry import Entry
from app.world.refusal import Forbidden, Invalid, Missing
from app.world.seats.archive import SeatArchive
from app.world.seats.seat import Role, Seat
from app.world.text import Translate, untranslated

P = ParamSpec("P")
T = TypeVar("T")

Check = Callable[[Snapshot], None]
"""Raises a `Refusal`. Nothing is committed between it and the change that it guards."""
READS_AT_ONCE = 2
DRAWN_TOGETHER = 0.004
"""In seconds. Handing a small push to a worker costs as much as drawing it."""


def _in_order(
    change: Callable[Concatenate["Room", P], Coroutine[Any, Any, T]],
) -> Callable[Concatenate["Room", P], Coroutine[Any, Any, T]]:
    """It waits for the changes before it, and is decided again if another server commits first."""

    async def in_order(room: "Room", /, *args: P.args, **kwargs: P.kwargs) -> T:
        involved = {each.id: each for each in (room, *args) if isinstance(each, Room)}
        outages = room._database.outages
        async with AsyncExitStack() as locks:
            for id in sorted(involved):
                await locks.enter_async_context(involved[id]._changing)
            room._database.check_no_outage_since(outages)
            while True:
                try:
                    return await change(room, *args, **kwargs)
                except WriteConflict:
                    if not [each for each in involved.values() if await each._read_again()]:
                        raise
                    for each in involved.values():
                        each.now.check_playable()

    return in_order


class Room:
    """A change is decided in a worker, committed and synced, and only then shown to anyone."""

    def __init__(self, database: Database, chance: Chance, now: Snapshot, tell: Tell) -> None:
        self.id = now.campaign.id
        self.now = now
        """It can be replaced at any moment, so a worker reads it once."""
        self.presence = Presence(tell)
        self.relay = Relay(self.presence.wake_all, tell)
        self._database, self._chance = database, chance
        self._changing = asyncio.Lock()
        self._reading, self._drawing = WorkQueue(READS_AT_ONCE), WorkQueue(1, DRAWN_TOGETHER)

    @property
    def campaign(self) -> Campaign:
        return self.now.campaign

    @property
    def head(self) -> CampaignHead:
        return self.now.head

    @property
    def journal(self) -> Journal:
        return self.now.journal

    @property
    def picture_store(self) -> PictureStore:
        return PictureStore(self._database, self.id, self.catch_up)

    @property
    def invite(self) -> str:
        return self.head.invite

    def private_entries(self, after: int = 0) -> Iterator[Entry]:
        """Up to now. Read them in a worker."""
        return dumps.private_entries(self._database, self.id, after + 1, self.campaign.seq)

    def admits(self, credential: Credential) -> bool:
        """Whether it has not been ended and, if it came with a claim, the GM has approved that."""
        seat = self.campaign.seated(credential.seat)
        claim = self.campaign.claims.get(credential.claim or "")
        granted = credential.claim is None or (claim is not None and claim.approved)
        return granted and seat is not None and seat.renewals == credential.renewals

    async def read(self, work: Callable[[], T]) -> T:
        """Works out a reply. However many a table asks for, it takes only so many workers."""
        return await self._reading.submit(self._unless_outage(work))

    async def read_from_memory(self, work: Callable[[], T]) -> T:
        """The same, for work that an outage of the database cannot hold up."""
        return await self._reading.submit(work)

    async def draw(self, work: Callable[[], T]) -> T:
        """Works out a push. Pages go one by one, since each reuses what the last has found."""
        return await self._drawing.submit(self._unless_outage(work))

    @_in_order
    async def submit(
        self,
        signed_in: Seat,
        command: Command,
        idempotency_key: str | None = None,
        translate: Translate = untranslated,
        check: Check = lambda now: None,
    ) -> int:
        """Raises a `Refusal`, or returns the `seq` of the entry, once it is committed."""
        seat = self.now.still_seated(signed_in)
        key = None if command.anonymous else idempotency_key or None
        if key and (first_reply := await self._reply_to(seat, key)):
            return first_reply

        def decided() -> Commit | None:
            check(self.now)
            outcome = decide(self.campaign, seat, command, self._context(translate))
            if command.anonymous and not outcome.entries[0].changes:
                return None  # With no key to know it by, a repeat is what changes nothing.
            self.picture_store.check(self.campaign, outcome.campaign)
            return Commit(self.now, outcome, key)

        if commit := await in_worker(decided):
            await self._commit(commit)
        return self.campaign.seq

    @_in_order
    async def join(
        self,
        name: str,
        role: Role = Role.PLAYER,
        invite: str | None = None,
        check: Check = lambda now: None,
    ) -> tuple[Seat, str]:
        """A new seat, and its first token."""
        self._check_invite(invite)
        check(self.now)
        outcome = await in_worker(admit, self.campaign, name, role, self._context())
        seat = outcome.campaign.seats[outcome.entries[0].actor or ""]
        return seat, await self._commit_with_token(Commit(self.now, outcome), seat)

    @_in_order
    async def claim(self, seat_id: str, invite: str | None = None) -> str:
        """Asks the GM for a seat back. The token works once they approve."""
        self._check_invite(invite)
        outcome, claim = await in_worker(claim_seat, self.campaign, seat_id, self._context())
        seat = self.now.seat(seat_id)
        return await self._commit_with_token(Commit(self.now, outcome), seat, claim.id)

    @_in_order
    async def renew_links(self, signed_in: Seat) -> str:
        """Ends every link of a seat, and returns the token of its only new one."""
        seat = self.now.still_seated(signed_in)
        outcome = await in_worker(decide, self.campaign, seat, RenewLinks(), self._context())
        renewed = outcome.campaign.seats[seat.id]
        return await self._commit_with_token(Commit(self.now, outcome), renewed)

    @_in_order
    async def send(self, signed_in: Seat, character: str, there: "Room", seat_there: Seat) -> str:
        """Moves a character to another campaign in one transaction. Returns its id there."""
        if there is self:
            raise Invalid("invalid.choice", field="to")
        seat, receiver = self.now.still_seated(signed_in), there.now.still_seated(seat_there)
        left, packed = await in_worker(
            remove_traveller, self.campaign, seat, character, self._context()
        )
        arrived, traveller = await in_worker(
            add_traveller, there.campaign, receiver, packed, there._context()
        )
        arrival = await in_worker(Commit, there.now, arrived)

        def arrive(writer: Connection) -> None:
            arrival.write(writer)
            there.picture_store.share(writer, packed.pictures, self.id, receiver.id)

        await self._commit(await in_worker(Commit, self.now, left), arrive)
        await there._read_again()
        return traveller.id

    @_in_order
    async def copy(self, signed_in: Seat, source: "Room", seat_there: Seat, picks: Picks) -> int:
        """From another campaign, with the pictures. The caller is the GM of both."""
        seat = self.now.still_seated(signed_in)
        if not (seat.is_gm and source.now.still_seated(seat_there).is_gm):
            raise Forbidden("gm-only")

        def decided() -> tuple[Commit, frozenset[str]]:
            outcome = copy_from(self.campaign, seat, source.campaign, picks, self._context())
            return Commit(self.now, outcome), named_in(outcome.campaign) - named_in(self.campaign)

        commit, wanted = await in_worker(decided)
        await self._commit(
            commit, lambda to: self.picture_store.share(to, wanted, source.id, seat.id)
        )
        await self._read_again()
        return commit.outcome.campaign.seq

    @_in_order
    async def bring_back(
        self, signed_in: Seat, what_is_missing: Callable[[], SeatArchive]
    ) -> SeatArchive:
        """Commits what a seat's archive has that the campaign lacks, and returns that."""
        seat, missing = self.now.still_seated(signed_in), await in_worker(what_is_missing)
        if missing.notes or missing.whispers or seat.archive_missing:
            outcome = await in_worker(bring_back, self.campaign, seat, missing, self._context())
            await self._commit(await in_worker(Commit, self.now, outcome))
        return missing

    @_in_order
    async def new_token(self, signed_in: Seat) -> str:
        """One more credential for a seat. Its others go on working."""
        seat = self.now.still_seated(signed_in)
        return await self._database.write(partial(self._issue, seat, None))

    @_in_order
    async def renew_invite(self) -> None:
        """The old code stops working. Those who came by it keep their seats."""
        await self._database.write(lambda writer: campaigns.renew_invite(writer, self.id))
        await self._read_again()

    @_in_order
    async def release_a_picture(self) -> bool:
        """Deletes one unused picture, between two commands. Returns whether there was one."""
        if unused := await in_worker(self.picture_store.unused, self.campaign):
            await self._database.write(lambda to: pictures.release(to, self.id, min(unused)))
            await self._read_again()
        return bool(unused)

    async def catch_up(self) -> None:
        """Reads whatever was written to the campaign other than through this room."""
        stored = await self._database.read(lambda reader: campaigns.head_of(reader, self.id))
        if stored != self.head:
            await self.follow()

    @_in_order
    async def follow(self, seq: int | None = None) -> None:
        """The same, on a notice of a write. `seq` is that of the entry, if one was written."""
        if seq is None or seq > self.campaign.seq:
            await self._read_again()

    def _unless_outage(self, work: Callable[[], T]) -> Callable[[], T]:
        outages = self._database.outages

        def checked() -> T:
            self._database.check_no_outage_since(outages)
            return work()

        return checked

    def _context(self, translate: Translate = untranslated) -> Context:
        return Context(self._chance, datetime.now(UTC), self.journal.newest_first, translate)

    def _check_invite(self, invite: str | None) -> None:
        """It may have been renewed since it led here."""
        if invite not in (None, self.invite):
            raise Missing("bad-invite")

    def _issue(self, seat: Seat, claim: str | None, writer: Connection) -> str:
        return credentials.issue(writer, Credential(self.id, seat.id, claim, seat.renewals))

    async def _reply_to(self, seat: Seat, key: str) -> int | None:
        if len(key) > limits.KEY_LENGTH:
            raise Invalid("invalid.too-long", field="Idempotency-Key", limit=limits.KEY_LENGTH)
        return await self._database.read(lambda r: entries.reply_to(r, self.id, seat.id, key))

    async def _commit(
        self, commit: Commit, also: Callable[[Connection], Any] = lambda writer: None
    ) -> Any:
        """One transaction for both. Then everyone is told, and it returns what `also` did."""
        after, result = await self._database.write(lambda to: (commit.write(to), also(to)))
        self._publish(after)
        return result

    async def _commit_with_token(self, commit: Commit, seat: Seat, claim: str | None = None) -> str:
        token: str = await self._commit(commit, partial(self._issue, seat, claim))
        return token

    async def _read_again(self) -> bool:
        """Returns whether there was anything new."""
        now = await in_worker(self.now.caught_up, self._database)
        if has_changed := now.head != self.head or now.restores != self.now.restores:
            self._publish(now)
        return has_changed

    def _publish(self, now: Snapshot) -> None:
        self.now = now
        self.presence.wake_all()
