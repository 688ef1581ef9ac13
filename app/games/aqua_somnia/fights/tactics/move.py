"""A fighter's move on the map, by a drag or a button. Out of a melee, it is a flight."""

from app.games.aqua_somnia.character.actions import Turn
from app.games.aqua_somnia.character.conditions import CANNOT_MOVE
from app.games.aqua_somnia.fights.melee.engagement import leaves_melee, melee_links
from app.games.aqua_somnia.fights.tactics import narration
from app.games.aqua_somnia.fights.tactics.flee import Flee
from app.games.aqua_somnia.fights.turns.movement import (
    SLACK,
    go_along,
    is_in_the_way,
    length_left,
    movement_left,
    require_way,
    towards,
)
from app.games.aqua_somnia.fights.turns.turn_order import PassTurn, take_turn
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.effects import has
from app.rules.hooks.map import MapRules, Terrain
from app.rules.placing import zone_or_point
from app.rules.position import Position
from app.rules.walking import Walk, position_of, until_stopped
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.ways.way import Way
from app.world.scene import Point, Token
from app.world.text import Text


class Move(Walk):
    """Moves to `point`, or towards `target`.

    A long move takes the action. Out of a melee, it is `aqua-somnia.flee` to that point.
    """

    type = "aqua-somnia.move"

    def meaning(self, draft: Draft) -> Command:
        draft.character(self.character)
        return self.or_flight(draft.campaign)

    def or_flight(self, campaign: Campaign) -> Command:
        goal = self._goal(campaign)
        if not leaves_melee(campaign, campaign.characters[self.character], goal):
            return self
        return Flee(character=self.character, point=goal, override=self.override)

    def run(self, draft: Draft) -> None:
        campaign, one = draft.campaign, draft.character(self.character)
        goal = self._goal(campaign)
        way = until_stopped(draft, position_of(draft, one.id), require_way(draft, one, goal))
        if _takes_the_action(campaign, one, way):
            take_turn(draft, one)
            Turn.write(draft, one.id, ran=True)
            draft.say(narration.runs(one.named))
            draft.then(PassTurn())
        go_along(draft, one.id, way)

    def _goal(self, campaign: Campaign) -> Point:
        here = Position.of(campaign, self.character, is_in_the_way)
        if self.point:
            return self.point
        target = self.target_token(campaign).character
        farthest = length_left(campaign, here.mover, long=True)
        return towards(campaign, self.character, target, farthest).end


def _takes_the_action(campaign: Campaign, one: Character, way: Way) -> bool:
    turn = Turn.of(campaign, one.id)
    return turn is not None and not turn.ran and way.length > movement_left(campaign, one) + SLACK


class AquaSomniaMap(MapRules):
    # They change the drawing, and no rule.
    terrains = tuple(
        Terrain(id, narration.terrain(id))
        for id in ("meadow", "road", "water", "marsh", "hill", "forest", "rocks", "ruins", "floor")
    )

    is_in_the_way = staticmethod(is_in_the_way)
    links = staticmethod(melee_links)
    movement_left = staticmethod(movement_left)
    position_key = staticmethod(zone_or_point)

    def walk_warning(self, campaign: Campaign, mover: Character, way: Way, /) -> Text | None:
        if leaves_melee(campaign, mover, way.end):
            return Text("aqua-somnia.walk.flight")
        return Text("aqua-somnia.walk.long") if _takes_the_action(campaign, mover, way) else None

    def walk(self, campaign: Campaign, token: Token, to: Point) -> Command | None:
        one = token.character
        counted = Turn.of(campaign, one) or has(campaign, one, *CANNOT_MOVE)
        if not (counted and campaign.geometry and campaign.placed.get(one) == token):
            return None
        return Move(character=one, point=to).or_flight(campaign)
