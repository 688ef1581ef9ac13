"""A campaign's state as rows: read whole, written where it changed."""

import secrets
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, bindparam, select

from app.store.connections import notify
from app.store.rows import entities, policy
from app.store.rows.schema import CAMPAIGNS
from app.world import limits
from app.world.campaign import Campaign

_HEAD = select(CAMPAIGNS).where(CAMPAIGNS.c.id == bindparam("with_id"))
_UPDATE = CAMPAIGNS.update().where(CAMPAIGNS.c.id == bindparam("with_id"))
_ADVANCE = _UPDATE.where(CAMPAIGNS.c.seq == bindparam("was")).values(
    journal_bytes=CAMPAIGNS.c.journal_bytes + bindparam("written")
)


@dataclass(frozen=True, slots=True)
class CampaignHead:
    """A campaign's row in `campaigns`: its last `seq`, its invite, its size and its quota."""

    id: str
    seq: int
    invite: str
    guest: bool
    megabytes: int
    journal_bytes: int
    picture_bytes: int
    binned_at: int | None

    @property
    def bytes(self) -> int:
        return self.journal_bytes + self.picture_bytes

    @property
    def room_left(self) -> int:
        return self.megabytes * limits.MEGABYTE - self.bytes

    @property
    def is_open(self) -> bool:
        return self.seq > 0 and self.binned_at is None


class WriteConflict(Exception):
    """The stored campaign is no longer the one that a command was decided on."""


class Edits:
    """The rows that differ between two states of a campaign."""

    def __init__(self, before: Campaign, after: Campaign) -> None:
        self._id, self._was, self._seq = after.id, before.seq, after.seq
        self._rows = entities.edits(before, after)

    def write(self, connection: Connection, written: int) -> None:
        """`written` is what its journal has grown by, in bytes. Raises `WriteConflict`."""
        advance = {"with_id": self._id, "was": self._was, "seq": self._seq, "written": written}
        if not connection.execute(_ADVANCE, advance).rowcount:
            raise WriteConflict
        notify.announce(connection, self._id, self._seq)
        entities.write(connection, self._rows)


def new_id() -> str:
    return secrets.token_hex(6)


def create(connection: Connection, id: str, guest: bool = False) -> None:
    """Raises a `Refusal` if the host's policy has no room for a guest."""
    head = CampaignHead(
        id, 0, _new_invite(), guest, policy.allowance(connection, guest), 0, 0, None
    )
    connection.execute(CAMPAIGNS.insert(), asdict(head))


def head_of(connection: Connection, id: str) -> CampaignHead | None:
    row = connection.execute(_HEAD, {"with_id": id}).first()
    return CampaignHead(*row) if row else None


def edit(connection: Connection, id: str, **columns: int | str | None) -> None:
    connection.execute(_UPDATE, {"with_id": id, **columns})
    notify.announce(connection, id)


def load(connection: Connection, id: str) -> Campaign:
    seq = connection.execute(select(CAMPAIGNS.c.seq).where(CAMPAIGNS.c.id == id)).scalar_one()
    return Campaign(id, seq, **entities.load(connection, id))


def save(connection: Connection, before: Campaign, after: Campaign, written: int = 0) -> None:
    Edits(before, after).write(connection, written)


def renew_invite(connection: Connection, id: str) -> str:
    """Returns the new code."""
    edit(connection, id, invite=(invite := _new_invite()))
    return invite


def invited_to(connection: Connection, invite: str) -> str | None:
    """The id of the campaign that the code opens."""
    id: str | None = connection.scalar(select(CAMPAIGNS.c.id).where(CAMPAIGNS.c.invite == invite))
    return id


def _new_invite() -> str:
    return secrets.token_urlsafe(12)
