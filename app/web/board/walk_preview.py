"""The walk that a page is about to confirm: its way, its cost and what it will allow."""

from dataclasses import dataclass, replace

from app.cached import cached_property
from app.referee.commands.maps.tokens import MoveToken
from app.referee.offers import Offer, buttons_for, try_proposal
from app.referee.view.seat_view import View
from app.rules.position import Position
from app.rules.proposal import Proposal, Rank
from app.web.board.signals import in_words
from app.web.page.page import Page
from app.web.page.selection import targets_of
from app.world.character import Character
from app.world.geometry.layouts import DistanceUnit
from app.world.geometry.ways.way import Way
from app.world.scene import Point
from app.world.text import Percent, Text

MOST_NUMBERED = 30
MOST_TARGETS = 3
"""Of the likeliest, for which an action is looked for."""


@dataclass(frozen=True)
class WalkPreview:
    view: View
    here: Position
    goal: Point
    aimed: str
    """The target that the page has chosen, if any."""

    @property
    def command(self) -> MoveToken:
        return MoveToken(token=self.here.token.id, x=self.goal[0], y=self.goal[1])

    @cached_property
    def offer(self) -> Offer:
        return try_proposal(self.view, Proposal(self.command, Text("walk.go")))

    @cached_property
    def way(self) -> Way | None:
        return self.here.planner.way_to(self.goal)

    @property
    def numbered(self) -> list[tuple[int, Point]]:
        """The squares on the way, where the rules count them."""
        way = self.way
        if not way or way.geometry.unit is not DistanceUnit.SQUARE or way.length > MOST_NUMBERED:
            return []
        counted = ((int(way.first(n).length), at) for n, at in enumerate(way.points[:-1]))
        return [(n, at) for n, at in dict(counted).items() if 0 < n < way.length]

    @property
    def comes_from_above(self) -> bool:
        """Its bubble then hangs under the goal, clear of the way and of the mover."""
        points = self.way.points if self.way else ()
        return len(points) > 1 and points[-2][1] < self.goal[1] - 0.5

    def length(self, lang: str) -> Text | None:
        way = self.way
        return in_words(way.geometry, way.length, way.metres, lang) if way else None

    def left(self, lang: str) -> Text | None:
        """Of a move that the rules count."""
        view, geometry, mover = self.view, self.here.geometry, self.here.mover
        if not (self._after and view.game.map.movement_left(view.campaign, mover)):
            return None
        left = view.game.map.movement_left(self._after.campaign, mover)
        length = in_words(geometry, left, left / geometry.length_of(1), lang)
        return Text("walk.left", length=length) if left else Text("walk.none-left")

    @property
    def warnings(self) -> list[Text]:
        """What it risks: a roll, or a blow."""
        if self.offer.refusal or not self.way:
            return []
        odds = self.offer.odds
        roll = Text("walk.roll", odds=Percent(float(odds.success))) if odds else None
        risk = self.view.game.map.walk_warning(self.view.campaign, self.here.mover, self.way)
        return list(filter(None, (risk, roll)))

    @property
    def target(self) -> Character | None:
        return self._next[0] if self._next and not self._next[1].refusal else None

    @property
    def odds(self) -> Percent | None:
        """Those of the attack that it `allows`."""
        odds = self._next[1].odds if self._next and self.target else None
        return Percent(float(odds.success)) if odds else None

    @property
    def allows(self) -> Text | None:
        """The likeliest action from there, with its odds."""
        if not (self._next and self.target):
            return None
        offer = self._next[1]
        odds = self.odds or "?" * offer.is_veiled
        return Text("walk.allows", action=offer.proposal.label, odds=odds)

    @property
    def forbids(self) -> Text | None:
        """Why the likeliest could not be taken from there, if none could."""
        refusal = self._next[1].refusal if self._next else None
        return refusal.text if refusal else None

    @cached_property
    def _after(self) -> View | None:
        """If it goes well: a move that takes a roll has not moved the token yet."""
        if self.offer.rehearsed is None:
            return None
        token = self.here.token.but(x=self.goal[0], y=self.goal[1])
        after = self.offer.rehearsed.after.with_entity(token.collection, token.id, token)
        return replace(self.view, campaign=after)

    @cached_property
    def _next(self) -> tuple[Character, Offer] | None:
        after, mover = self._after, self.here.mover
        if after is None or not after.campaign.is_fighting(mover.id):
            return None
        foes = [one for one in targets_of(after.campaign, mover.id) if one.side is not mover.side]
        foes.sort(key=lambda one: one.id != self.aimed)
        tried = [
            (foe, try_proposal(after, proposal))
            for foe in foes[:MOST_TARGETS]
            for proposal in buttons_for(after, mover, foe)
            if proposal.rank is Rank.MAIN and proposal.target and _is_an_attack(proposal)
        ]
        return min(tried, key=lambda pair: pair[1].refusal is not None, default=None)


def walk_preview(page: Page) -> WalkPreview | None:
    if (goal := page.focus.goal) is None:
        return None
    view, geometry = page.view, page.view.campaign.geometry
    token = view.campaign.placed.get(page.focus.walker)
    if not (geometry and token and view.controls(token.character)) or token.point == goal:
        return None
    here = Position(view.campaign, geometry, token, view.game.map.is_in_the_way)
    return WalkPreview(view, here, goal, page.focus.target)


def _is_an_attack(proposal: Proposal) -> bool:
    """Of those that have a target, the others are moves towards it."""
    return not {"point", "zone"} & type(proposal.command).model_fields.keys()
