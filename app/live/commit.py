"""What a command has decided, ready to be written."""

from dataclasses import replace

from sqlalchemy import Connection

from app.live.snapshot import Snapshot
from app.referee.capacity import makes_room
from app.referee.commands.seats.seating import shut_out
from app.referee.decide import Outcome
from app.store.rows import campaigns, credentials, entries
from app.world import limits
from app.world.refusal import TooLarge


class Commit:
    """Its rows are made beforehand, because all campaigns share SQLite's one writer."""

    def __init__(self, before: Snapshot, outcome: Outcome, key: str | None = None) -> None:
        """Raises `TooLarge` if the campaign has no room for it."""
        self.outcome, self._before = outcome, before
        self._entries = entries.NewEntries(before.head.id, outcome.entries, key)
        self._edits = campaigns.Edits(before.campaign, outcome.campaign)
        self._shut_out = shut_out(before.campaign, outcome.campaign)
        # A full campaign must still be able to end a link that has leaked.
        spare = limits.MEGABYTE if self._shut_out else 0
        is_over = self._entries.size > before.head.room_left + spare
        if is_over and not makes_room(before.campaign, outcome.campaign):
            raise TooLarge("storage-full", limit=before.head.megabytes)

    def write(self, writer: Connection) -> Snapshot:
        """The campaign as it will be after the transaction. Raises `WriteConflict`."""
        before, (campaign, added) = self._before, (self.outcome.campaign, self.outcome.entries)
        self._edits.write(writer, self._entries.size)
        self._entries.write(writer)
        size, invite = before.head.journal_bytes + self._entries.size, self._end_access(writer)
        head = replace(before.head, seq=campaign.seq, journal_bytes=size, invite=invite)
        return replace(before, head=head, campaign=campaign, journal=before.journal.plus(added))

    def _end_access(self, writer: Connection) -> str:
        """Forgets ended links, and renews the invite if someone was removed. Returns the invite."""
        id, invite = self._before.head.id, self._before.head.invite
        for seat in self._shut_out:
            if seat.removed:
                invite = campaigns.renew_invite(writer, id)
            else:
                credentials.forget_links(writer, id, seat.id)
        return invite
