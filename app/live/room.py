"""One campaign in play."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime

from sqlalchemy import Connection

from app.dice.die import Chance
from app.live.album import Album, named_in
from app.live.journal import Journal
from app.live.presence import Presence, Watch
from app.live.relay import Relay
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
from app.rules.command import Command
from app.store import campaigns, credentials, entries, pictures
from app.store.credentials import Credential
from app.store.database import Database
from app.world.refusal import Forbidden, Invalid, Unknown
from app.world.seat import Role, Seat
from app.world.text import Translate, untranslated

MAX_KEY_LENGTH = 255


class Room:
    """Whatever changes it is a coroutine, to keep it on the event loop.

    None of them awaits between reading the campaign and committing, so they run one at a time.
    """

    def __init__(self, database: Database, chance: Chance, id: str) -> None:
        self.id = id
        self._database = database
        self._chance = chance
        self._presence = Presence()
        self.relay = Relay(self._presence.wake_all)
        with database.snapshot() as reader:
            self.campaign = campaigns.load(reader, id)
            """Immutable, and replaced only after a commit."""
            self.invite = campaigns.invite_of(reader, id)
        self.journal = Journal(database, id, self.campaign.seq)
        self.album = Album(database, id)

    @property
    def online(self) -> frozenset[str]:
        return self._presence.online

    def watch(self, seat_id: str) -> AbstractContextManager[Watch]:
        """The seat is online for the length of the block."""
        return self._presence.watch(seat_id)

    def seat(self, id: str) -> Seat:
        """The seat as it is now. Raises `Unknown` once it has been removed."""
        if seat := self.campaign.seated(id):
            return seat
        raise Unknown("seat-removed")

    def admits(self, credential: Credential) -> bool:
        """Whether its seat is still there and, if it came with a claim, has been given back."""
        claim = self.campaign.claims.get(credential.claim or "")
        granted = credential.claim is None or (claim is not None and claim.approved)
        return granted and self.campaign.seated(credential.seat) is not None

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

    async def join(self, name: str, role: Role = Role.PLAYER) -> tuple[Seat, str]:
        """A new seat, and its first token."""
        outcome = admit(self.campaign, name, role, self._context())
        seat = outcome.campaign.seats[outcome.entries[0].actor or ""]
        with self._committing(outcome) as writer:
            return seat, credentials.issue(writer, Credential(self.id, seat.id))

    async def claim(self, seat_id: str) -> str:
        """Asks the GM for a seat back. The token works once they approve."""
        outcome, claim = claim_seat(self.campaign, seat_id, self._context())
        with self._committing(outcome) as writer:
            return credentials.issue(writer, Credential(self.id, seat_id, claim.id))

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
            pictures.share(writer, parcel.pictures, self.id, there.id, seat_there)
        there._publish(arrival)
        return traveller.id

    async def copy(self, seat_id: str, source: "Room", seat_there: str, picks: Picks) -> int:
        """From another campaign, with the pictures. The caller is the GM of both."""
        seat = self.seat(seat_id)
        if not (seat.is_gm and source.seat(seat_there).is_gm):
            raise Forbidden("gm-only")
        outcome = copy_from(self.campaign, seat, source.campaign, picks, self._context())
        wanted = named_in(outcome.campaign) - named_in(self.campaign)
        with self._committing(outcome) as writer:
            pictures.share(writer, wanted, source.id, self.id, seat.id)
        return outcome.campaign.seq

    async def new_token(self, seat_id: str) -> str:
        """One more credential for a seat. Its others go on working."""
        with self._database.writing() as writer:
            return credentials.issue(writer, Credential(self.id, self.seat(seat_id).id))

    async def renew_invite(self) -> None:
        """The old code stops working. Those who came by it keep their seats."""
        with self._database.writing() as writer:
            invite = campaigns.renew_invite(writer, self.id)
        self.invite = invite
        self._presence.wake_all()

    def _context(self, translate: Translate = untranslated) -> Context:
        return Context(self._chance, datetime.now(UTC), self.journal.newest_first, translate)

    def _reply_to(self, seat: Seat, key: str) -> int | None:
        if len(key) > MAX_KEY_LENGTH:
            raise Invalid("invalid.too-long", field="Idempotency-Key", limit=MAX_KEY_LENGTH)
        with self._database.reading() as reader:
            return entries.reply_to(reader, self.id, seat.id, key)

    @contextmanager
    def _committing(self, outcome: Outcome, key: str | None = None) -> Iterator[Connection]:
        """One transaction for the outcome and whatever the block adds. Then everyone is told."""
        with self._database.writing() as writer:
            self._save(writer, outcome, key)
            yield writer
        self._publish(outcome)

    def _save(self, writer: Connection, outcome: Outcome, key: str | None = None) -> None:
        campaigns.save(writer, self.campaign, outcome.campaign)
        entries.append(writer, self.id, outcome.entries, key)

    def _publish(self, outcome: Outcome) -> None:
        self.campaign = outcome.campaign
        self.journal.extend(outcome.entries)
        self._presence.wake_all()
