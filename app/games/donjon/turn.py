"""A turn is a whole move, or an action and a step. Outside a fight, nothing is counted."""

from typing import Any

from app.games.donjon.gifts import ROGUE_SQUARES_BEFORE_ACTING, Knack
from app.games.donjon.health import RULE as HIT_POINTS
from app.games.donjon.health import State, state_of
from app.games.donjon.numbers import numbers_of
from app.games.donjon.profile import Profile
from app.games.donjon.words import Condition
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.hooks.turns import TurnState
from app.rules.turns import advance, current_fight
from app.world.campaign import Campaign
from app.world.entity import parsed
from app.world.fights.fight import Fight
from app.world.journal.entry import Kind
from app.world.refusal import Conflict
from app.world.text import Text

RULE = "donjon.movement"


class Turn(TurnState):
    moved: int = 0
    acted: bool = False
    moved_first: int = 0
    """The squares that came before the action."""
    out: bool = False
    """Unconscious or worse, so the turn passes it by."""


def turn_of(campaign: Campaign, character: str) -> Turn | None:
    state = campaign.fight.states.get(character) if campaign.fight else None
    return None if state is None else parsed(Turn, state)


def note_turn(draft: Draft, character: str, **fields: Any) -> None:
    fight, turn = draft.campaign.fight, turn_of(draft.campaign, character)
    if fight and turn and (noted := turn.but(**fields)) != turn:
        draft.put(fight.but(states={**fight.states, character: noted.to_json()}))


def turns(fight: Fight) -> tuple[str, ...]:
    out = {id for id, state in fight.states.items() if state.get("out") and id != fight.turn}
    return tuple(id for id in fight.order if id not in out)


def is_playing(one: Profile) -> bool:
    return one.campaign.fight is not None and one.campaign.fight.turn == one.id


def has_acted(campaign: Campaign, character: str) -> bool:
    fight, turn = campaign.fight, turn_of(campaign, character)
    return bool(fight and turn and fight.turn == character and turn.acted)


def is_able(one: Profile) -> bool:
    return state_of(one) is State.STANDING and not one.has(Condition.STUNNED)


def squares_before_acting(one: Profile) -> int:
    step = numbers_of(one.campaign).squares_with_action
    return max(step, ROGUE_SQUARES_BEFORE_ACTING) if one.knows(Knack.ROGUE_SPEED) else step


def may_act(one: Profile, turn: Turn) -> bool:
    return not turn.acted and turn.moved <= squares_before_acting(one)


def squares_left(one: Profile, turn: Turn) -> int:
    """A swift thief has its step after the action, whatever it has moved before."""
    step = numbers_of(one.campaign).squares_with_action
    with_action = step + turn.moved_first * one.knows(Knack.ROGUE_SPEED)
    most = min(with_action, one.movement) if turn.acted else one.movement
    return max(0, most - turn.moved) if is_able(one) and not one.has(Condition.HELD) else 0


def require_able(draft: Draft, one: Profile, lying_down: bool = False) -> None:
    """`lying_down` is for what can still be done at 0 hit points."""
    state = state_of(one)
    up = state.is_conscious if lying_down else state is State.STANDING
    draft.require(up, f"donjon.{state}", HIT_POINTS, name=one.name)
    draft.require(not one.has(Condition.STUNNED), "donjon.stunned", RULE, name=one.name)
    if turn_of(draft.campaign, one.id):
        draft.require(is_playing(one), "donjon.not-turn", "donjon.initiative", name=one.name)


def spend_action(draft: Draft, one: Profile, lying_down: bool = False) -> None:
    require_able(draft, one, lying_down)
    if turn := turn_of(draft.campaign, one.id):
        code = "donjon.acted" if turn.acted else "donjon.moved-too-far"
        draft.require(may_act(one, turn), code, RULE, name=one.name)
        note_turn(draft, one.id, acted=True, moved_first=turn.moved)


def budget(one: Profile, turn: Turn) -> Text:
    left = squares_left(one, turn)
    if not may_act(one, turn):
        return Text("donjon.budget.move", n=left) if left else Text("donjon.budget.spent")
    step = min(left, squares_before_acting(one) - turn.moved)
    first = turn.moved + step
    after = squares_left(one, Turn(moved=first, acted=True, moved_first=first))
    if step and after:
        return Text("donjon.budget.around", n=step, after=after, left=left)
    if step or after:
        return Text("donjon.budget.both", n=step or after, left=left)
    return Text("donjon.budget.either", n=left) if left else Text("donjon.budget.action")


class EndTurn(Deed):
    type = "donjon.end-turn"
    kind = Kind.TURN

    def run(self, draft: Draft) -> None:
        if current_fight(draft).turn != draft.character(self.character).id:
            raise Conflict("turn-passed")
        draft.require(not draft.campaign.pauses, "question-open", "")
        advance(draft)
