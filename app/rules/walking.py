"""The move of a game that measures its map."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.sight import is_unseen
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.geometry.layouts import Geometry, Grid, Unit
from app.world.refusal import Conflict, Invalid
from app.world.scene import Point, Token


@dataclass(frozen=True)
class Footing:
    """Where a character stands."""

    campaign: Campaign
    geometry: Geometry
    token: Token

    def towards(self, goal: Point, metres: float) -> Point:
        """The free spot nearest to it that a move of that length reaches, which may be here."""
        taken = [spot for other in self._others for spot in self._covered(other)]
        return self.geometry.approach(self.token.point, goal, metres, taken)

    def nearer(self, quarry: Token, metres: float) -> Point:
        spot = self.towards(quarry.point, metres)
        if spot == self.token.point:
            raise Conflict("no-nearer", name=self.campaign.characters[self.token.character].named)
        return spot

    def require_room(
        self, draft: Draft, goal: Point, rule: str, is_in_the_way: Callable[[Character], bool]
    ) -> None:
        """In a fight. Whoever is unseen bars nothing, or the refusal would give it away."""
        campaign, arrived = self.campaign, self.token.but(x=goal[0], y=goal[1])
        for token in self._others if campaign.fight else ():
            other = campaign.characters[token.character]
            if self._overlap(arrived, token) and is_in_the_way(other):
                draft.require(is_unseen(campaign, other), "spot-taken", rule, name=other.named)

    @property
    def _others(self) -> list[Token]:
        return [other for other in self.campaign.placed.values() if other is not self.token]

    def _overlap(self, one: Token, other: Token) -> bool:
        """On a grid they share a square. On a free map, one covers the middle of the other."""
        if self.geometry.unit is Unit.METRE:
            return math.dist(one.point, other.point) < max(one.size, other.size) / 2
        return self.geometry.unit is Unit.SQUARE and bool(self._covered(one) & self._covered(other))

    def _covered(self, token: Token) -> set[Point]:
        """The middle of each square that it stands on. Without a grid, only its own."""
        if not isinstance(grid := self.geometry, Grid):
            return {token.point}
        side, (left, top) = max(1, int(token.size + 0.5)), grid.scene.offset
        column, row = grid.square_of((token.x - (side - 1) / 2, token.y - (side - 1) / 2))
        squares = product(range(column, column + side), range(row, row + side))
        return {(left + x + 0.5, top + y + 0.5) for x, y in squares}


def require_on_the_map(geometry: Geometry, point: Point) -> None:
    if not (geometry.holds(point) or geometry.zone_at(point)):
        raise Conflict("off-the-map")


class Walk(Deed):
    """In a straight line: to `point`, or as near to `target` as the game allows."""

    point: Point | None = None
    target: Id = ""

    def footing(self, campaign: Campaign) -> Footing:
        geometry, token = campaign.geometry, campaign.placed.get(self.character)
        if geometry is None or token is None:
            raise Conflict("not-on-the-map", name=campaign.characters[self.character].named)
        if self.point:
            require_on_the_map(geometry, self.point)
        return Footing(campaign, geometry, token)

    def quarry(self, campaign: Campaign) -> Token:
        if self.target == self.character or self.target not in campaign.placed:
            raise Invalid("invalid.choice", field="target")
        return campaign.placed[self.target]
