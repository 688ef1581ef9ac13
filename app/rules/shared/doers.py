"""Who does a command in the story, and what that asks of them: strength, the turn, and reach."""

from app.rules.command import Doer
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.shared.outsiders import require_in_the_fight
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.layouts import SLACK, DistanceUnit, Geometry
from app.world.scene import Point, Token

HAND_GAP = 0.7
"""In squares, between two tokens' edges: enough for a neighbour across a corner."""
FEW_STEPS = 6
"""In squares. Out of a fight, nobody counts them."""


def require_doable(draft: Draft, doer: Doer) -> None:
    campaign, game, one = draft.campaign, game_of(draft), draft.character(doer.character)
    unable = game.turns.is_helpless(campaign, one) or game.status(campaign, one).down
    draft.require(not unable, "not-able", "", name=one.named)
    is_fighting = campaign.fight and one.id in campaign.fight.order
    if doer.takes_turn and is_fighting and not game.solo:
        draft.require(game.turns.has_turn(campaign, one), "out-of-turn", "", name=one.named)
    if doer.target:
        require_in_the_fight(draft, one.id, [doer.target])
        if doer.by_hand:
            require_at_hand(draft, one, draft.character(doer.target))


def require_at_hand(draft: Draft, one: Character, other: Character) -> None:
    near = is_at_hand(draft.campaign, one.id, other.id)
    draft.require(near, "not-at-hand", "", name=one.named, target=other.named)


def is_at_hand(campaign: Campaign, one: str, other: str) -> bool:
    """Off the map, nothing is measured."""
    geometry, here, there = campaign.geometry, campaign.placed.get(one), campaign.placed.get(other)
    if one == other or not (geometry and here and there):
        return True
    is_fighting = campaign.fight and one in campaign.fight.order
    return is_beside(geometry, here, there) or (
        not is_fighting and _is_a_few_steps(geometry, here.point, there.point)
    )


def is_beside(geometry: Geometry, here: Token, there: Token) -> bool:
    """In the same zone or side by side, with no wall between."""
    if geometry.obstacles and geometry.obstacles.stand_between(here.point, there.point):
        return False
    if geometry.unit is DistanceUnit.ZONE:
        return geometry.distance(here.point, there.point) == 0
    return geometry.gap(here, there) <= HAND_GAP


def _is_a_few_steps(geometry: Geometry, here: Point, there: Point) -> bool:
    """To the next zone, or to a spot that both can walk to, as round a pillar."""
    steps = geometry.length_of(FEW_STEPS * geometry.scene.metres)
    if geometry.distance(here, there) > (
        1 if geometry.unit is DistanceUnit.ZONE else steps + SLACK
    ):
        return False
    if not (geometry.obstacles and geometry.obstacles.stand_between(here, there)):
        return True
    if geometry.unit is DistanceUnit.ZONE:
        return False
    return geometry.reach(here, steps).intersection(geometry.reach(there, steps)).area > SLACK
