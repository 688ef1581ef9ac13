"""Walking a way: what is seen along it, what stops it, and the move of a game that counts it."""

from dataclasses import replace
from typing import ClassVar

from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.features.traps import TRAP, spring_traps, up_to_a_trap
from app.rules.game import game_of
from app.rules.position import Position
from app.rules.shared.sight import is_unseen, take_in
from app.rules.torches import burn_on_the_way
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.geometry.ways.way import Way
from app.world.line import GM, Line, Style
from app.world.refusal import Invalid
from app.world.scene import Point, Token
from app.world.text import Text


def position_of(draft: Draft, character: str) -> Position:
    return Position.of(draft.campaign, character, game_of(draft).map.is_in_the_way)


def until_stopped(draft: Draft, here: Position, way: Way) -> Way:
    """As much of it as is walked. It was chosen from what the party knows, which is not all."""
    campaign, mover = here.campaign, here.token.character
    sight = campaign.sight if campaign.sight and mover in campaign.sight.eyes else None
    enemies = _unseen_enemies(here) if sight else []
    way = up_to_a_trap(campaign, here.token, up_to_an_obstacle(draft, here, way))
    for walked, step in enumerate(way.steps if enemies else (), 1):
        if sight and sight.moved(mover, step.point).seen_spots(enemies):
            return replace(here.planner.first_stop(way, walked), stopped_by="enemy")
    return way


def up_to_an_obstacle(draft: Draft, here: Position, way: Way) -> Way:
    for walked, (start, step) in enumerate(zip(way.points, way.steps, strict=False)):
        if here.geometry.obstacles.cross(start, *step.via, step.point) and not draft.override:
            return replace(here.planner.last_stop(way, walked), stopped_by="obstacle")
    return way


def follow(draft: Draft, character: str, way: Way) -> None:
    """Moves the token. The party sees from each step, and by the mover's torch."""
    token, sight = draft.campaign.placed[character], draft.campaign.sight
    x, y = (round(length, 4) for length in way.end) if way.stopped_by else way.end
    draft.put(token.but(x=x, y=y))
    if sight and (character in sight.eyes or character in sight.lights):
        # What is seen from the last follows any command.
        take_in(draft, sight, [sight.moved(character, step.point) for step in way.steps[:-1]])
    spring_traps(draft, token, way.points)
    if way.stopped_by not in ("", TRAP):
        name = draft.character(character).named
        draft.note(Text(f"walk.stopped.{way.stopped_by}", name=name), icon="eye")
        draft.revealing = True
    burn_on_the_way(draft, character, way.metres / way.geometry.scene.metres)


def walk_to(draft: Draft, character: str, goal: Point) -> Way:
    """For a move that was allowed before its dice were rolled. Returns what is walked."""
    here = position_of(draft, character)
    way = until_stopped(draft, here, here.planner.way_to(goal) or here.planner.leap(goal))
    follow(draft, character, way)
    return way


def _unseen_enemies(here: Position) -> list[Token]:
    campaign = here.campaign
    unseen = (campaign.characters[id] for id in sorted(campaign.unseen))
    enemies = (one for one in unseen if not (one.is_hero or one.hidden))
    return [campaign.placed[one.id] for one in enemies if here.is_in_the_way(campaign, one)]


class Walk(Deed):
    """By the shortest open way: to `point`, or as near to `target` as the game allows."""

    rule_id: ClassVar[str] = ""

    point: Point | None = None
    target: Id = ""

    def run(self, draft: Draft) -> object:
        """A game overrides the steps below. One whose move may take a roll is also an `Action`."""
        self.require_free(draft, draft.character(self.character))
        here = position_of(draft, self.character)
        way = self.walked(draft, here, self.plan(draft, here))
        self.spend(draft, here, way)
        draft.say(self._as_seen(draft, here, way))
        follow(draft, self.character, way)
        return None

    def require_free(self, draft: Draft, mover: Character, /) -> None:
        """Raises a `Refusal` if it cannot move at all."""

    def plan(self, draft: Draft, here: Position, /) -> Way:
        if self.point is None:
            return self.approach(here, self.target_token(draft.campaign))
        self.require_room(draft, here, self.point)
        return here.require_way(draft, self.point, self.rule_id)

    def approach(self, here: Position, target: Token, /) -> Way:
        """How it goes towards the target."""
        return here.nearer(target, float("inf"))

    def require_room(self, draft: Draft, here: Position, goal: Point, /) -> None:
        here.require_room(draft, goal, self.rule_id)

    def spend(self, draft: Draft, here: Position, way: Way, /) -> object:
        """Counts the move against the turn. Raises a `Refusal` if it is too long."""

    def told(self, here: Position, way: Way, /) -> Line:
        return Line(Text("token.moved", name=here.mover.named), Style.QUIET, rule=self.rule_id)

    def walked(self, draft: Draft, here: Position, planned: Way, /) -> Way:
        """Too long a move is refused even if something would have stopped it in time."""
        way = until_stopped(draft, here, planned)
        if way != planned:
            self.spend(draft.scratch(), here, planned)
        return way

    def target_token(self, campaign: Campaign) -> Token:
        if self.target == self.character or self.target not in campaign.placed:
            raise Invalid("invalid.choice", field="target")
        return campaign.placed[self.target]

    def _as_seen(self, draft: Draft, here: Position, way: Way) -> Line:
        """How far an adversary has gone would tell where it came from, or where it now hides."""
        campaign, mover, told = draft.campaign, here.mover, self.told(here, way)
        hides = not mover.is_hero and campaign.is_out_of_sight(here.token.scene, way.end)
        return replace(told, audience=(GM,)) if hides or is_unseen(campaign, mover) else told
