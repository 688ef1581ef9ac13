"""A campaign as it was after one commit."""

from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from typing import Self

from sqlalchemy import Connection

from app.live.journal import KEPT, Journal
from app.plugins.campaigns import pending_upgrade
from app.referee.view.seat_view import View, view
from app.store.connections.database import Database
from app.store.rows import campaigns, entries
from app.store.rows.campaigns import CampaignHead, WriteConflict
from app.world.campaign import Campaign
from app.world.journal.change import apply
from app.world.refusal import Unknown, Unplayable
from app.world.seats.seat import Seat


@dataclass(frozen=True, slots=True)
class Snapshot:
    """It never changes, so a worker can read it while the next command is committed."""

    head: CampaignHead
    campaign: Campaign
    journal: Journal
    restores: int = 0
    """How many times its history has been replaced since it was first loaded."""
    unplayable: Unplayable | None = None
    """Why nobody can play it here. Its game may then be missing, and must not be called."""

    @classmethod
    def load(cls, database: Database, id: str) -> Self:
        """Raises `Unknown` if the campaign is in the bin, or gone."""
        with database.snapshot() as reader:
            if not (head := campaigns.head_of(reader, id)) or not head.is_open:
                raise Unknown("campaign-deleted")
            stored = cls._read(database, reader, head)
        return stored._upgraded(database)

    @classmethod
    def _read(cls, database: Database, reader: Connection, head: CampaignHead) -> Self:
        latest = entries.between(reader, head.id, head.seq - KEPT + 1, head.seq)
        return cls(head, campaigns.load(reader, head.id), Journal(database, head.id).plus(latest))

    def caught_up(self, database: Database) -> Self:
        """With what another server, or a restore, has written since."""
        now = self._with_new_entries(database)
        return now if now.campaign is self.campaign else now._upgraded(database)

    def _with_new_entries(self, database: Database) -> Self:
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

    def _upgraded(self, database: Database) -> Self:
        """An upgrade of its sheets is an entry of the journal, so all servers see the same one."""
        try:
            upgrade = pending_upgrade(self.campaign)
        except Unplayable as refusal:
            refusal.campaign = self.campaign.setup.name
            return replace(self, unplayable=copy(refusal))  # A copy has no traceback.
        if upgrade is None:
            return replace(self, unplayable=None)
        # Not a `Commit`: a campaign that is over its quota has to open too.
        rows = entries.NewEntries(self.head.id, [upgrade])
        after = apply(self.campaign, upgrade.changes).but(seq=upgrade.seq)
        edits = campaigns.Edits(self.campaign, after)
        with suppress(WriteConflict), database.writing() as writer:
            edits.write(writer, rows.size)
            rows.write(writer)
        return self.caught_up(database)

    def check_playable(self) -> None:
        if self.unplayable:
            raise copy(self.unplayable)

    def seat(self, id: str) -> Seat:
        """Raises `Unknown` once it, or the campaign, has been removed, or `Unplayable`."""
        if not self.head.is_open:
            raise Unknown("campaign-deleted")
        self.check_playable()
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
