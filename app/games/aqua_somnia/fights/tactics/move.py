"""A fighter's move on the map, by a drag or a button. Out of a melee, it is a flight."""

from app.games.aqua_somnia.character.actions import Turn
from app.games.aqua_somnia.character.conditions import CANNOT_MOVE
from app.games.aqua_somnia.fights.melee.engagement import leaves_melee, melee_links
from app.games.aqua_somnia.fights.tactics import narration
from app.games.aqua_somnia.fights.tactics.flee import Flee
from app.games.aqua_somnia.fights.turns.movement import (
    SLACK,
    go_to,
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
from app.rules.walking import Walk
from app.world.campaign import Campaign
from app.world.scene import Point, Token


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
        goal, turn = self._goal(campaign), Turn.of(campaign, one.id)
        length = require_way(draft, one, goal)
        if turn and length > movement_left(campaign, one) + SLACK and not turn.ran:
            take_turn(draft, one)
            Turn.write(draft, one.id, ran=True)
            draft.say(narration.runs(one.named))
            draft.then(PassTurn())
        go_to(draft, one.id, goal)

    def _goal(self, campaign: Campaign) -> Point:
        geometry, one = self.position(campaign).geometry, campaign.characters[self.character]
        farthest = length_left(campaign, one, long=True)
        return self.point or towards(
            campaign, geometry, one.id, self.target_token(campaign).character, farthest
        )


class AquaSomniaMap(MapRules):
    # They change the drawing, and no rule.
    terrains = tuple(
        Terrain(id, narration.terrain(id))
        for id in ("meadow", "road", "water", "marsh", "hill", "forest", "rocks", "ruins", "floor")
    )

    links = staticmethod(melee_links)
    movement_left = staticmethod(movement_left)
    position_key = staticmethod(zone_or_point)

    def walk(self, campaign: Campaign, token: Token, to: Point) -> Command | None:
        one = token.character
        counted = Turn.of(campaign, one) or has(campaign, one, *CANNOT_MOVE)
        if not (counted and campaign.geometry and campaign.placed.get(one) == token):
            return None
        return Move(character=one, point=to).or_flight(campaign)
