"""A campaign as it was after one commit."""

from dataclasses import dataclass, replace
from typing import Self

from sqlalchemy import Connection

from app.live.journal import KEPT, Journal
from app.referee.view.seat_view import View, view
from app.store.connections.database import Database
from app.store.rows import campaigns, entries
from app.store.rows.campaigns import Head
from app.world.campaign import Campaign
from app.world.journal.change import apply
from app.world.refusal import Unknown
from app.world.seats.seat import Seat


@dataclass(frozen=True, slots=True)
class Snapshot:
    """It never changes, so a worker can read it while the next command is committed."""

    head: Head
    campaign: Campaign
    journal: Journal
    restores: int = 0
    """How many times its history has been replaced since it was first loaded."""

    @classmethod
    def load(cls, database: Database, id: str) -> Self:
        """Raises `Unknown` if the campaign is in the bin, or gone."""
        with database.snapshot() as reader:
            if not (head := campaigns.head_of(reader, id)) or not head.is_open:
                raise Unknown("campaign-deleted")
            return cls._read(database, reader, head)

    @classmethod
    def _read(cls, database: Database, reader: Connection, head: Head) -> Self:
        latest = entries.between(reader, head.id, head.seq - KEPT + 1, head.seq)
        return cls(head, campaigns.load(reader, head.id), Journal(database, head.id).plus(latest))

    def caught_up(self, database: Database) -> Self:
        """With what another server, or a restore, has written since."""
        with database.snapshot() as reader:
            head = campaigns.head_of(reader, self.head.id) or replace(self.head, seq=0)
            if not head.is_open:
                return replace(self, head=head)
            since = entries.between(reader, head.id, self.campaign.seq, head.seq)
            # A restore takes entries away, and gives their numbers to others.
            if not since or since[0].at != self.journal.last.at:
                return replace(self._read(database, reader, head), restores=self.restores + 1)
        campaign, missed = self.campaign, since[1:]
        for entry in missed:
            campaign = apply(campaign, entry.changes).but(seq=entry.seq)
        return replace(self, head=head, campaign=campaign, journal=self.journal.plus(missed))

    def seat(self, id: str) -> Seat:
        """Raises `Unknown` once it, or the campaign, has been removed."""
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

    def seen_by(self, signed_in: Seat) -> View:
        """Raises `Unknown` unless it is `still_seated`."""
        return view(self.campaign, self.still_seated(signed_in))
