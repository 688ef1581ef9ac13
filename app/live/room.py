"""One campaign in play."""

from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from app.dice.die import Chance
from app.live.album import Album, named_in
from app.live.journal import Journal
from app.live.presence import Presence
from app.live.relay import Relay
from app.live.rumours import Tell
from app.referee.capacity import makes_room
from app.referee.commands.seats import RenewLinks, shut_out
from app.referee.copying import Picks
from app.referee.decide import (
    Context,
    Outcome,
    admit,
    claim_seat,
    copy_from,
    decide,
    send_off,
    take_in,
)
from app.referee.seat_archive import bring_back
from app.rules.command import Command
from app.store import bundles, campaigns, credentials, entries
from app.store.campaigns import Head
from app.store.credentials import Credential
from app.store.database import Database
from app.store.entries import Outrun
from app.world import limits
from app.world.campaign import Campaign
from app.world.change import apply
from app.world.entry import Entry
from app.world.refusal import Forbidden, Invalid, Missing, TooLarge, Unknown
from app.world.seat import Role, Seat
from app.world.seat_archive import SeatArchive
from app.world.text import Translate, untranslated

P = ParamSpec("P")
T = TypeVar("T")


def _until_first(
    change: Callable[Concatenate["Room", P], Coroutine[Any, Any, T]],
) -> Callable[Concatenate["Room", P], Coroutine[Any, Any, T]]:
    """When another server has committed first, catches up and decides again."""

    async def insisting(room: "Room", /, *args: P.args, **kwargs: P.kwargs) -> T:
        while True:
            try:
                return await change(room, *args, **kwargs)
            except Outrun:
                involved = [each for each in (room, *args) if isinstance(each, Room)]
                if not [each for each in involved if each.catch_up()]:
                    raise

    return insisting


class Room:
    """Whatever changes it is a coroutine, to keep it on the event loop.

    None of them awaits between reading the campaign and committing, so they run one at a time.
    """

    def __init__(self, database: Database, chance: Chance, id: str, tell: Tell) -> None:
        """Raises `Unknown` if the campaign is in the bin, or gone."""
        self.id = id
        self._database = database
        self._chance = chance
        self.presence = Presence(tell)
        self.relay = Relay(self.presence.wake_all, tell)
        with database.snapshot() as reader:
            if not (head := campaigns.head_of(reader, id)) or not head.is_open:
                raise Unknown("campaign-deleted")
            self.head = head
            self.campaign = campaigns.load(reader, id)
            """Immutable, and replaced only after a commit."""
        self.journal = Journal(database, id, self.campaign.seq)

    @property
    def album(self) -> Album:
        return Album(self._database, self.id, self.catch_up)

    @property
    def invite(self) -> str:
        return self.head.invite

    def seat(self, id: str) -> Seat:
        """The seat as it is now. Raises `Unknown` once it, or the campaign, has been removed."""
        if not self.head.is_open:
            raise Unknown("campaign-deleted")
        if seat := self.campaign.seated(id):
            return seat
        raise Unknown("seat-removed")

    def still_seated(self, signed_in: Seat) -> Seat:
        """The same, for whoever signed in earlier. It raises too once their link has been ended."""
        seat = self.seat(signed_in.id)
        if seat.renewals != signed_in.renewals:
            raise Unknown("bad-token")
        return seat

    def private_entries(self, after: int = 0) -> Iterator[Entry]:
        """Up to now. They can be read from any thread."""
        return bundles.private_entries(self._database, self.id, after + 1, self.campaign.seq)

    def admits(self, credential: Credential) -> bool:
        """Whether it has not been ended and, if it came with a claim, the GM has approved that."""
        seat = self.campaign.seated(credential.seat)
        claim = self.campaign.claims.get(credential.claim or "")
        granted = credential.claim is None or (claim is not None and claim.approved)
        return granted and seat is not None and seat.renewals == credential.renewals

    @_until_first
    async def submit(
        self,
        seat_id: str,
        command: Command,
        idempotency_key: str | None = None,
        translate: Translate = untranslated,
    ) -> int:
        """Raises a `Refusal`, or returns the `seq` of the entry, once it is committed."""
        seat, key = self.seat(seat_id), None if command.anonymous else idempotency_key or None
        if key and (first_reply := self._reply_to(seat, key)):
            return first_reply
        outcome = decide(self.campaign, seat, command, self._context(translate))
        if command.anonymous and not outcome.entries[0].changes:
            return self.campaign.seq  # With no key to know it by, a repeat is what changes nothing.
        self.album.check(self.campaign, outcome.campaign)
        with self._committing(outcome, key):
            return outcome.campaign.seq

    @_until_first
    async def join(
        self, name: str, role: Role = Role.PLAYER, invite: str | None = None
    ) -> tuple[Seat, str]:
        """A new seat, and its first token."""
        self._check_invite(invite)
        outcome = admit(self.campaign, name, role, self._context())
        seat = outcome.campaign.seats[outcome.entries[0].actor or ""]
        with self._committing(outcome) as writer:
            return seat, self._issue(writer, seat)

    @_until_first
    async def claim(self, seat_id: str, invite: str | None = None) -> str:
        """Asks the GM for a seat back. The token works once they approve."""
        self._check_invite(invite)
        outcome, claim = claim_seat(self.campaign, seat_id, self._context())
        with self._committing(outcome) as writer:
            return self._issue(writer, self.seat(seat_id), claim.id)

    @_until_first
    async def renew_links(self, signed_in: Seat) -> str:
        """Ends every link of a seat, and returns the token of its only new one."""
        seat = self.still_seated(signed_in)
        outcome = decide(self.campaign, seat, RenewLinks(), self._context())
        with self._committing(outcome) as writer:
            return self._issue(writer, outcome.campaign.seats[seat.id])

    @_until_first
    async def send(self, seat_id: str, character: str, there: "Room", seat_there: str) -> str:
        """Moves a character to another campaign in one transaction. Returns its id there."""
        if there is self:
            raise Invalid("invalid.choice", field="to")
        leaving, parcel = send_off(self.campaign, self.seat(seat_id), character, self._context())
        arrival, traveller = take_in(
            there.campaign, there.seat(seat_there), parcel, there._context()
        )
        with self._committing(leaving) as writer:
            there._save(writer, arrival)
            there.album.share(writer, parcel.pictures, self.id, seat_there)
        there.catch_up()
        return traveller.id

    @_until_first
    async def copy(self, seat_id: str, source: "Room", seat_there: str, picks: Picks) -> int:
        """From another campaign, with the pictures. The caller is the GM of both."""
        seat = self.seat(seat_id)
        if not (seat.is_gm and source.seat(seat_there).is_gm):
            raise Forbidden("gm-only")
        outcome = copy_from(self.campaign, seat, source.campaign, picks, self._context())
        wanted = named_in(outcome.campaign) - named_in(self.campaign)
        with self._committing(outcome) as writer:
            self.album.share(writer, wanted, source.id, seat.id)
        self.catch_up()
        return outcome.campaign.seq

    @_until_first
    async def bring_back(
        self, signed_in: Seat, what_is_missing: Callable[[], SeatArchive]
    ) -> SeatArchive:
        """Commits what a seat's archive has that the campaign lacks, and returns that."""
        seat, missing = self.still_seated(signed_in), what_is_missing()
        if missing.notes or missing.whispers or seat.archive_missing:
            with self._committing(bring_back(self.campaign, seat, missing, self._context())):
                pass
        return missing

    async def new_token(self, seat_id: str) -> str:
        """One more credential for a seat. Its others go on working."""
        with self._database.writing() as writer:
            return self._issue(writer, self.seat(seat_id))

    async def renew_invite(self) -> None:
        """The old code stops working. Those who came by it keep their seats."""
        with self._database.writing() as writer:
            campaigns.renew_invite(writer, self.id)
        self.catch_up()

    def catch_up(self) -> bool:
        """With what was written by any other way than this room. Returns whether there was any."""
        with self._database.reading() as reader:
            head = campaigns.head_of(reader, self.id) or replace(self.head, seq=0)
            behind = head.seq > self.campaign.seq
            missed = (
                entries.between(reader, self.id, self.campaign.seq + 1, head.seq) if behind else []
            )
        if is_news := head != self.head:
            campaign = self.campaign
            for entry in missed:
                campaign = apply(campaign, entry.changes).but(seq=entry.seq)
            self._publish(Outcome(campaign, tuple(missed)), head)
        return is_news

    def _context(self, translate: Translate = untranslated) -> Context:
        return Context(self._chance, datetime.now(UTC), self.journal.newest_first, translate)

    def _check_invite(self, invite: str | None) -> None:
        """Another server may have renewed it since it led here."""
        if invite not in (None, self.invite):
            raise Missing("bad-invite")

    def _issue(self, writer: Connection, seat: Seat, claim: str | None = None) -> str:
        return credentials.issue(writer, Credential(self.id, seat.id, claim, seat.renewals))

    def _reply_to(self, seat: Seat, key: str) -> int | None:
        if len(key) > limits.KEY_LENGTH:
            raise Invalid("invalid.too-long", field="Idempotency-Key", limit=limits.KEY_LENGTH)
        with self._database.reading() as reader:
            return entries.reply_to(reader, self.id, seat.id, key)

    @contextmanager
    def _committing(self, outcome: Outcome, key: str | None = None) -> Iterator[Connection]:
        """One transaction for the outcome and whatever the block adds. Then everyone is told."""
        with self._database.writing() as writer:
            written = self._save(writer, outcome, key)
            invite = self._end_access(writer, outcome.campaign)
            yield writer
        size, seq = self.head.journal_bytes + written, outcome.campaign.seq
        self._publish(outcome, replace(self.head, seq=seq, journal_bytes=size, invite=invite))

    def _end_access(self, writer: Connection, after: Campaign) -> str:
        """Forgets ended links, and renews the invite if someone was removed. Returns the invite."""
        invite = self.invite
        for seat in shut_out(self.campaign, after):
            if seat.removed:
                invite = campaigns.renew_invite(writer, self.id)
            else:
                credentials.forget_links(writer, self.id, seat.id)
        return invite

    def _save(self, writer: Connection, outcome: Outcome, key: str | None = None) -> int:
        written = entries.append(writer, self.id, outcome.entries, key)
        # A full campaign must still be able to end a link that has leaked.
        spare = limits.MEGABYTE if shut_out(self.campaign, outcome.campaign) else 0
        is_over = written > self.head.room_left + spare
        if is_over and not makes_room(self.campaign, outcome.campaign):
            raise TooLarge("storage-full", limit=self.head.megabytes)
        campaigns.save(writer, self.campaign, outcome.campaign, written)
        return written

    def _publish(self, outcome: Outcome, head: Head) -> None:
        self.campaign.forget()
        self.campaign, self.head = outcome.campaign, head
        self.journal.extend(outcome.entries)
        self.presence.wake_all()
