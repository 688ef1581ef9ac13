"""What a page shows the others without storing it: a ping, a drag under way, a ruler in use."""

import math
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.referee.view.seat_view import View
from app.rules.shared.sight import is_unseen
from app.world.area import Area
from app.world.entity import Id, Model
from app.world.scene import Point, Token
from app.world.seats.seat import Role, Seat

MOST_GHOSTS = 30
MOST_WAYPOINTS = 20


@dataclass(frozen=True)
class Signal:
    seat: Seat
    scene: str
    points: tuple[Point, ...]
    """Where a ping is, what a ruler goes through, or where each dragged token is held."""
    tokens: tuple[Token, ...] = ()
    """Those being dragged, as they stood. The first is the one in hand."""
    private: bool = False
    """For its own page alone."""
    area: Area | None = None
    """One that is being aimed. It spreads from the first point, towards the last."""


class Gesture(Model):
    """A signal as a page words it."""

    scene: Id
    points: Annotated[tuple[Point, ...], Field(min_length=1, max_length=MOST_WAYPOINTS)]
    tokens: Annotated[tuple[Id, ...], Field(max_length=MOST_GHOSTS)] = ()
    """If there are any, the first is held at the last point, and the others keep formation."""
    secret: bool = False
    area: Area | None = None

    def signal(self, view: View) -> Signal | None:
        """None if the seat has no right to it. `view` has the page's scene as the table's."""
        campaign, seat = view.campaign, view.seat
        if campaign.geometry is None or self.scene != campaign.setup.scene:
            return None
        private = self.secret or seat.role is Role.SPECTATOR or not view.whispers
        if not self.tokens:
            private = private or any(_gives_away(view, point) for point in self.points)
            return Signal(seat, self.scene, self.points, private=private, area=self.area)
        own = {token.id: token for id, token in campaign.placed.items() if view.controls(id)}
        if not own.keys() >= set(self.tokens):
            return None
        tokens, (x, y) = tuple(own[id] for id in dict.fromkeys(self.tokens)), self.points[-1]
        points = tuple((x + each.x - tokens[0].x, y + each.y - tokens[0].y) for each in tokens)
        return Signal(seat, self.scene, points, tokens, private)


def _gives_away(view: View, point: Point) -> bool:
    """Whether the GM is pointing at something that the players do not know of."""
    campaign = view.campaign
    cast = campaign.characters
    hidden = (token for id, token in campaign.placed.items() if is_unseen(campaign, cast[id]))
    return view.seat.is_gm and (
        campaign.is_fogged(campaign.setup.scene, point)
        or any(math.dist(point, token.point) <= token.size / 2 for token in hidden)
    )
