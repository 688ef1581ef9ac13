"""Moving in a fight, square by square."""

from functools import partial

from app.games.donjon.ground import gap, measured, squares
from app.games.donjon.health import state_of
from app.games.donjon.profile import Profile, look_up, profile
from app.games.donjon.turn import (
    RULE,
    is_able,
    is_playing,
    note_turn,
    require_able,
    squares_left,
    turn_of,
)
from app.games.donjon.words import Condition
from app.rules.draft import Draft
from app.rules.walking import Walk
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.journal.entry import Kind
from app.world.line import Line, Style
from app.world.refusal import Conflict
from app.world.scene import Point, Token
from app.world.text import Text


class Move(Walk):
    type = "donjon.move"
    kind = Kind.MOVE

    def run(self, draft: Draft) -> None:
        campaign, mover = draft.campaign, look_up(draft, self.character)
        require_able(draft, mover)
        draft.require(not mover.has(Condition.HELD), "donjon.held", RULE, name=mover.name)
        if measured(campaign) is None:
            raise Conflict("donjon.off-map", name=mover.name)
        here = self.position(campaign)
        geometry, token = here.geometry, here.token
        goal = self.point or here.nearer(
            self.target_token(campaign), approach(mover, self.target) * geometry.scene.metres
        )
        draft.require(geometry.is_clear(token.point, goal), "wall-in-the-way", RULE)
        here.require_room(draft, goal, RULE, partial(_is_in_the_way, campaign))
        length = squares(geometry, token.point, goal)
        if turn := turn_of(campaign, mover.id):
            left = squares_left(mover, turn)
            draft.require(length <= left, "donjon.too-far", RULE, n=length, left=left)
            note_turn(draft, mover.id, moved=turn.moved + length)
        draft.put(token.but(x=goal[0], y=goal[1]))
        draft.say(Line(Text("token.moved", name=mover.name), Style.QUIET, rule=RULE))


def _is_in_the_way(campaign: Campaign, other: Character) -> bool:
    """One can stand over a body."""
    return not state_of(profile(campaign, other)).is_over


def approach(mover: Profile, target: str) -> int:
    """The squares that it would cover on the way to the target's side."""
    turn, needed = turn_of(mover.campaign, mover.id), gap(mover.campaign, mover.id, target) - 1
    return max(0, min(needed, squares_left(mover, turn)) if turn else needed)


def walk(campaign: Campaign, token: Token, to: Point) -> Move | None:
    mover = profile(campaign, campaign.characters[token.character])
    counted = campaign.fight and measured(campaign)
    hindered = not is_able(mover) or mover.has(Condition.HELD)
    return Move(character=mover.id, point=to) if counted or hindered else None


def stride(campaign: Campaign, character: Character) -> float:
    mover, geometry = profile(campaign, character), measured(campaign)
    turn = turn_of(campaign, mover.id)
    if not (geometry and turn and is_playing(mover)):
        return 0
    return round(geometry.length_of(squares_left(mover, turn) * geometry.scene.metres), 3)
