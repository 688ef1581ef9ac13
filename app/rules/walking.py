"""The move of a game that measures its map."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.shared.sight import is_unseen
from app.world.caching.memo import by_identity
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.geometry.layouts import DistanceUnit, Geometry, GridGeometry
from app.world.line import Line, Style
from app.world.refusal import Conflict, Invalid
from app.world.scene import Point, Token
from app.world.text import Text


@dataclass(frozen=True)
class Position:
    """Where a character stands."""

    campaign: Campaign
    geometry: Geometry
    token: Token

    @property
    def mover(self) -> Character:
        return self.campaign.characters[self.token.character]

    def towards(self, goal: Point, metres: float) -> Point:
        """The free spot nearest to it that a move of that length reaches, which may be here."""
        taken = _taken(self.geometry, self.campaign.placed, self.token)
        return self.geometry.approach(self.token.point, goal, metres, taken)

    def nearer(self, target: Token, metres: float) -> Point:
        spot = self.towards(target.point, metres)
        if spot == self.token.point:
            raise Conflict("no-nearer", name=self.mover.named)
        return spot

    def require_room(
        self, draft: Draft, goal: Point, rule: str, is_in_the_way: Callable[[Character], bool]
    ) -> None:
        """In a fight. Whoever is unseen bars nothing, or the refusal would give it away."""
        campaign, arrived = self.campaign, self.token.but(x=goal[0], y=goal[1])
        for token in self._under(arrived) if campaign.fight else ():
            other = campaign.characters[token.character]
            if token is not self.token and is_in_the_way(other):
                draft.require(is_unseen(campaign, other), "spot-taken", rule, name=other.named)

    def _under(self, token: Token) -> list[Token]:
        """On a grid they share a square. On a free map, one covers the middle of the other."""
        geometry, placed = self.geometry, self.campaign.placed
        if geometry.unit is DistanceUnit.METRE:
            apart = ((other, math.dist(token.point, other.point)) for other in placed.values())
            return [other for other, gap in apart if gap < max(token.size, other.size) / 2]
        squares = _covered(geometry, token) if geometry.unit is DistanceUnit.SQUARE else ()
        found = {one.id: one for at in squares for one in _standing(geometry, placed).get(at, ())}
        return [found[id] for id in sorted(found)]


@by_identity(8)
def _standing(geometry: Geometry, placed: Mapping[str, Token]) -> dict[Point, list[Token]]:
    """Who stands on each spot. A fighter's offers ask once for each enemy."""
    spots: dict[Point, list[Token]] = {}
    for token in placed.values():
        for spot in _covered(geometry, token):
            spots.setdefault(spot, []).append(token)
    return spots


@by_identity(8)
def _taken(geometry: Geometry, placed: Mapping[str, Token], own: Token) -> list[Point]:
    spots = _standing(geometry, placed).items()
    return [spot for spot, tokens in spots if len(tokens) > 1 or tokens[0] is not own]


def _covered(geometry: Geometry, token: Token) -> set[Point]:
    """The middle of each square that it stands on. Without a grid, only its own."""
    if not isinstance(geometry, GridGeometry):
        return {token.point}
    side, (left, top) = max(1, int(token.size + 0.5)), geometry.scene.offset
    column, row = geometry.square_of((token.x - (side - 1) / 2, token.y - (side - 1) / 2))
    squares = product(range(column, column + side), range(row, row + side))
    return {(left + x + 0.5, top + y + 0.5) for x, y in squares}


@by_identity(8)
def where_others_stand(placed: Mapping[str, Token], own: Token) -> list[Point]:
    return [token.point for token in placed.values() if token is not own]


def require_on_the_map(geometry: Geometry, point: Point) -> None:
    if not (geometry.holds(point) or geometry.zone_at(point)):
        raise Conflict("off-the-map")


class Walk(Deed):
    """In a straight line: to `point`, or as near to `target` as the game allows."""

    rule_id: ClassVar[str] = ""

    point: Point | None = None
    target: Id = ""

    def run(self, draft: Draft) -> object:
        """A game overrides the steps below. One whose move may take a roll is also an `Action`."""
        self.require_free(draft, draft.character(self.character))
        here = self.position(draft.campaign)
        x, y = goal = self.point or self.approach(here, self.target_token(draft.campaign))
        self.require_way(draft, here, goal)
        self.spend(draft, here, goal)
        draft.put(here.token.but(x=x, y=y))
        draft.say(self.told(here, goal))
        return None

    def require_free(self, draft: Draft, mover: Character, /) -> None:
        """Raises a `Refusal` if it cannot move at all."""

    def approach(self, here: Position, target: Token, /) -> Point:
        """Where it stops on its way to the target."""
        return here.nearer(target, here.geometry.metres(here.token.point, target.point))

    def require_way(self, draft: Draft, here: Position, goal: Point, /) -> None:
        is_clear = here.geometry.is_clear(here.token.point, goal)
        draft.require(is_clear, "wall-in-the-way", self.rule_id)

    def spend(self, draft: Draft, here: Position, goal: Point, /) -> None:
        """Counts the move against the turn. Raises a `Refusal` if it is too long."""

    def told(self, here: Position, goal: Point, /) -> Line:
        return Line(Text("token.moved", name=here.mover.named), Style.QUIET, rule=self.rule_id)

    def position(self, campaign: Campaign) -> Position:
        geometry, token = campaign.geometry, campaign.placed.get(self.character)
        if geometry is None or token is None:
            raise Conflict("not-on-the-map", name=campaign.characters[self.character].named)
        if self.point:
            require_on_the_map(geometry, self.point)
        return Position(campaign, geometry, token)

    def target_token(self, campaign: Campaign) -> Token:
        if self.target == self.character or self.target not in campaign.placed:
            raise Invalid("invalid.choice", field="target")
        return campaign.placed[self.target]
