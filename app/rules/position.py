"""Where a character stands, and the ways that it can take from there."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from app.cached import cached_property
from app.rules.draft import Draft
from app.world.caching.memo import by_identity
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.layouts import DistanceUnit, Geometry
from app.world.geometry.ways.bystanders import ANY_DETOUR, NO_DETOUR, SHORT_DETOUR, Bystanders
from app.world.geometry.ways.footing import Footing
from app.world.geometry.ways.planner import Planner
from app.world.geometry.ways.way import Way
from app.world.queries.features import known_armed_traps
from app.world.refusal import Conflict
from app.world.scene import Point, Token

IsInTheWay = Callable[[Campaign, Character], bool]


@dataclass(frozen=True)
class Position:
    """The party goes by what it knows, so no way or refusal of its own tells it anything more."""

    campaign: Campaign
    geometry: Geometry
    token: Token
    is_in_the_way: IsInTheWay

    @staticmethod
    def of(campaign: Campaign, character: str, is_in_the_way: IsInTheWay) -> "Position":
        geometry, token = campaign.geometry, campaign.placed.get(character)
        if geometry is None or token is None:
            raise Conflict("not-on-the-map", name=campaign.characters[character].named)
        return Position(campaign, geometry, token, is_in_the_way)

    @property
    def mover(self) -> Character:
        return self.campaign.characters[self.token.character]

    @cached_property
    def planner(self) -> Planner:
        """A fighter's offers share one, though each has begun to spend its turn."""
        campaign, origin, id = self.campaign, self.campaign.origin, self.token.character
        touched = campaign.touched_since(origin)
        if touched is not None and touched <= {id} and origin.placed.get(id) is self.token:
            campaign = origin
        key = Planner, id, self.is_in_the_way
        return campaign.remembered(key, lambda: Planner(self._footing(campaign), self.token))

    def require_way(self, draft: Draft, goal: Point, rule: str) -> Way:
        """The shortest open one. If the GM insists where there is none, it takes one step."""
        require_on_the_map(self.geometry, goal)
        way = self.planner.way_to(goal)
        draft.require(way, "no-way", rule)
        return way or self.planner.leap(goal)

    def require_room(self, draft: Draft, goal: Point, rule: str, foes_only: bool = False) -> None:
        """Nobody stops on a foe and, in a fight, on anyone who is in the way."""
        arrived = self.token.but(x=goal[0], y=goal[1])
        least = ANY_DETOUR if foes_only or not self.campaign.fight else SHORT_DETOUR
        for token, detour in self.planner.footing.bystanders.near(goal):
            is_free = detour < least or not self._overlap(arrived, token)
            other = self.campaign.characters[token.character]
            draft.require(is_free, "spot-taken", rule, name=other.named)

    def towards(self, target: Token, metres: float) -> Way:
        """To its side, or as far on the way as that length goes, which may be nowhere."""
        return self.planner.towards(target.point, metres, target.size)

    def nearer(self, target: Token, metres: float) -> Way:
        way = self.towards(target, metres)
        if not way.steps:
            raise Conflict("no-nearer", name=self.mover.named)
        return way

    def _overlap(self, one: Token, other: Token) -> bool:
        """On a grid they share a square. On a free map, one covers the middle of the other."""
        if self.geometry.unit is DistanceUnit.METRE:
            return math.dist(one.point, other.point) < max(one.size, other.size) / 2
        return not self.geometry.covered(one).isdisjoint(self.geometry.covered(other))

    def _footing(self, campaign: Campaign) -> Footing:
        mover = self.mover
        if not mover.is_hero and campaign.controller(mover.id).is_gm:
            return Footing(self.geometry, None, self._bystanders(campaign, frozenset()))
        geometry, scene = campaign.known_geometry, self.geometry.scene
        # Under fog painted by hand, open country can be walked into.
        fog = campaign.fog_mask_of(scene) if scene.sight or geometry.obstacles else None
        unseen = campaign.unseen.union(one.id for one in campaign.cast if one.hidden)
        avoids = mover.is_hero and geometry.unit is not DistanceUnit.ZONE
        traps = [trap.bounds(self.token.size) for trap in known_armed_traps(campaign) if avoids]
        return Footing(geometry, fog, self._bystanders(campaign, unseen), traps)

    def _bystanders(self, campaign: Campaign, unseen: frozenset[str]) -> Bystanders:
        """Among zones, there is room for everyone."""
        placed = {} if self.geometry.unit is DistanceUnit.ZONE else campaign.placed
        left_out, side = unseen | {self.token.character}, self.mover.side

        def detour(other: Character) -> float:
            if other.absent or not self.is_in_the_way(campaign, other):
                return NO_DETOUR
            return SHORT_DETOUR if other.side is side else ANY_DETOUR

        tokens = [token for id, token in placed.items() if id not in left_out]
        detours = [detour(campaign.characters[token.character]) for token in tokens]
        return Bystanders(tokens, detours, self.token.size)


@by_identity(8)
def where_others_stand(placed: Mapping[str, Token], own: Token) -> list[Point]:
    return [token.point for token in placed.values() if token is not own]


def require_on_the_map(geometry: Geometry, point: Point) -> None:
    if not (geometry.holds(point) or geometry.zone_at(point)):
        raise Conflict("off-the-map")
