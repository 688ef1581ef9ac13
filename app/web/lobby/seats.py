"""A seat as the lobby lists it."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from app.hosting.addresses import table_path
from app.live.room import Room
from app.live.workers.pool import in_worker
from app.referee.view.seat_view import View, view
from app.rules.narration import wording
from app.web.http.signin import held_seats
from app.world.character import Character
from app.world.seats.seat import Role, Seat

_PASSER_BY = Seat(id="", name="?", role=Role.SPECTATOR)


@dataclass(frozen=True, slots=True)
class ListedSeat:
    seen: View
    seat: Seat

    @property
    def path(self) -> str:
        return table_path(self.seen.campaign.id, self.seat.id)

    @property
    def role(self) -> str:
        """The message that says what the seat does at its table."""
        key = f"lobby.role.{self.seat.role}"
        return wording(self.seen.game, key) if self.seat.is_gm else key

    @property
    def heroes(self) -> list[Character]:
        return [c for c in self.seen.campaign.characters.values() if c.player == self.seat.id]


async def listed_seats(connection: HTTPConnection, campaign: str | None = None) -> list[ListedSeat]:
    """This browser's seats: all of them, or those at one table."""
    held = [each for each in await held_seats(connection) if campaign in (None, each[0].id)]
    return await in_worker(as_listed, held)


def as_listed(held: list[tuple[Room, Seat]]) -> list[ListedSeat]:
    return [ListedSeat(view(room.campaign, seat), seat) for room, seat in held]


async def from_the_door(room: Room) -> View:
    """What someone may know who has the invite, and no seat yet."""
    return await room.read(lambda: view(room.campaign, _PASSER_BY))
