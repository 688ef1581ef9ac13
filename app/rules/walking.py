"""The move of a game that measures its map."""

from dataclasses import dataclass

from app.rules.command import Deed
from app.world.campaign import Campaign
from app.world.entity import Id
from app.world.geometry.layouts import Geometry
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
        taken = [other.point for other in self.campaign.placed.values() if other is not self.token]
        return self.geometry.approach(self.token.point, goal, metres, taken)

    def nearer(self, quarry: Token, metres: float) -> Point:
        spot = self.towards(quarry.point, metres)
        if spot == self.token.point:
            raise Conflict("no-nearer", name=self.campaign.characters[self.token.character].named)
        return spot


class Walk(Deed):
    """In a straight line: to `point`, or as near to `target` as the game allows."""

    point: Point | None = None
    target: Id = ""

    def footing(self, campaign: Campaign) -> Footing:
        geometry, token = campaign.geometry, campaign.placed.get(self.character)
        if geometry is None or token is None:
            raise Conflict("not-on-the-map", name=campaign.characters[self.character].named)
        return Footing(campaign, geometry, token)

    def quarry(self, campaign: Campaign) -> Token:
        if self.target == self.character or self.target not in campaign.placed:
            raise Invalid("invalid.choice", field="target")
        return campaign.placed[self.target]
