"""A fighter's move on the map, by a drag or a button. Out of a melee, it is a flight."""

from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.fights.ground import (
    SLACK,
    go_to,
    length_left,
    require_way,
    stride,
    towards,
)
from app.games.aqua_somnia.fights.initiative import RULE, PassTurn, take_turn
from app.games.aqua_somnia.fights.melee import leaves_melee
from app.games.aqua_somnia.fights.ruses import Flee
from app.games.aqua_somnia.turn import note_turn, turn_of
from app.games.aqua_somnia.words import HELD_FAST
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.walking import Walk
from app.world.campaign import Campaign
from app.world.scene import Point, Token
from app.world.text import Text


class Move(Walk):
    """A long move takes the action."""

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
        goal, turn = self._goal(campaign), turn_of(campaign, one.id)
        length = require_way(draft, one, goal)
        if turn and length > stride(campaign, one) + SLACK and not turn.ran:
            take_turn(draft, one)
            note_turn(draft, one.id, ran=True)
            draft.note(Text("aqua-somnia.ran", name=one.named), rule=RULE, icon="boot")
            draft.then(PassTurn())
        go_to(draft, one.id, goal)

    def _goal(self, campaign: Campaign) -> Point:
        geometry, one = self.position(campaign).geometry, campaign.characters[self.character]
        farthest = length_left(campaign, one, long=True)
        return self.point or towards(
            campaign, geometry, one.id, self.target_token(campaign).character, farthest
        )


def walk(campaign: Campaign, token: Token, to: Point) -> Command | None:
    one = token.character
    counted = turn_of(campaign, one) or has(campaign, one, *HELD_FAST)
    if not (counted and campaign.geometry and campaign.placed.get(one) == token):
        return None
    return Move(character=one, point=to).or_flight(campaign)
