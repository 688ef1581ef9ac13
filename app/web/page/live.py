"""What a page shows that is not in the campaign: who is there, the journal, the server's state."""

from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from app.cached import cached_property
from app.hosting import home_network
from app.hosting.addresses import invite_path, table_path
from app.hosting.tunnel import cloudflared
from app.i18n.language import Language
from app.live.journal import Journal
from app.live.room import Room
from app.live.snapshot import Snapshot
from app.live.watchers.relay import Channel
from app.live.watchers.signals import Signal
from app.referee.view.seat_view import view
from app.store.rows.campaigns import CampaignHead
from app.web.http.signin import is_host
from app.web.http.site import language_of, site_of
from app.world.line import Style
from app.world.seats.seat import Seat


@dataclass(frozen=True, slots=True)
class Told:
    """The journal, for what shows none of its quiet or secret entries: these leave it equal."""

    last: int
    journal: Journal = field(compare=False)


@dataclass(frozen=True)
class Live:
    """Each attribute is a value, so a region that read it is drawn again when it differs.

    What can change while a page is being drawn is read once, and kept.
    """

    connection: HTTPConnection
    _room: Room
    now: Snapshot
    """Unfiltered, so not for templates."""
    seat: Seat
    _channel: Channel | None = None
    """Only a socket has one."""

    @property
    def path(self) -> str:
        return table_path(self._room.id, self.seat.id)

    @property
    def language(self) -> Language:
        return language_of(self.connection)

    @property
    def is_host(self) -> bool:
        return is_host(self.connection)

    @property
    def seq(self) -> int:
        return self.now.campaign.seq

    @property
    def stamp(self) -> str:
        return self.journal.stamp(self.seq)

    @property
    def journal(self) -> Journal:
        """Unfiltered too."""
        return self.now.journal

    @cached_property
    def told(self) -> Told:
        seen = view(self.now.campaign, self.seat)
        lines = (
            (each.seq, line) for each in self.journal.recent() for line in seen.lines(each.lines)
        )
        return Told(
            next((n for n, line in lines if line.style is not Style.QUIET), 0), self.journal
        )

    @property
    def head(self) -> CampaignHead:
        return self.now.head

    @cached_property
    def unused_bytes(self) -> int:
        return sum(self._room.picture_store.unused(self.now.campaign).values())

    @cached_property
    def online(self) -> frozenset[str]:
        return self._room.presence.online | {self.seat.id}

    @cached_property
    def signals(self) -> list[tuple[str, Signal, bool]]:
        return self._channel.heard if self._channel else []

    @cached_property
    def invite_link(self) -> str:
        addresses = site_of(self.connection).addresses
        return addresses.shared_link(self.connection, invite_path(self.head.invite))

    @cached_property
    def tunnel(self) -> cloudflared.TunnelStatus:
        return site_of(self.connection).tunnel.status

    @cached_property
    def home_network(self) -> home_network.HomeNetworkStatus:
        return site_of(self.connection).home_network.status
