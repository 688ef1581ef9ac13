"""A seat as the lobby lists it."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from app.games import GAMES
from app.hosting.addresses import table_path
from app.live.room import Room
from app.live.workers.pool import in_worker
from app.referee.view.seat_view import View, view
from app.referee.view.viewer import hidden_from
from app.rules.narration import wording
from app.web.http.signin import held_seats
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.seats.seat import Role, Seat

_PASSER_BY = Seat(id="", name="?", role=Role.SPECTATOR)


@dataclass(frozen=True, slots=True)
class ListedSeat:
    seat: Seat
    path: str
    campaign_id: str
    campaign_name: str
    game: str
    role: str
    """The message that says what the seat does at its table."""
    heroes: list[Character]


def listed(campaign: Campaign, seat: Seat) -> ListedSeat:
    """It makes no view, which would run the game's hooks: a fault in one must not hide the list."""
    setup, hidden = campaign.setup, hidden_from(campaign, seat)
    role = f"lobby.role.{seat.role}"
    return ListedSeat(
        seat,
        table_path(campaign.id, seat.id),
        campaign.id,
        setup.name,
        setup.game,
        role=wording(GAMES[setup.game], role) if seat.is_gm else role,
        heroes=[one for one in campaign.cast if one.player == seat.id and one.id not in hidden],
    )


async def listed_seats(connection: HTTPConnection, campaign: str | None = None) -> list[ListedSeat]:
    """This browser's seats: all of them, or those at one table."""
    held = [each for each in await held_seats(connection) if campaign in (None, each[0].id)]
    return await in_worker(as_listed, held)


def as_listed(held: list[tuple[Room, Seat]]) -> list[ListedSeat]:
    return [listed(room.campaign, seat) for room, seat in held]


async def from_the_door(room: Room) -> View:
    """What someone may know who has the invite, and no seat yet."""
    return await room.read(lambda: view(room.campaign, _PASSER_BY))
