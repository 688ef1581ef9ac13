"""Page 25. The actions of a turn. Outside a fight, nothing is counted."""

from app.games.aqua_somnia.character import narration
from app.games.aqua_somnia.character.conditions import CANNOT_MOVE, Condition
from app.games.aqua_somnia.character.pv import require_standing
from app.games.aqua_somnia.character.ranks import is_elite
from app.rules.draft import Draft
from app.rules.effects import has, lift
from app.rules.hooks.turns import TurnState
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.waiting.question import Cost


class Turn(TurnState):
    actions: int = 1
    acted_twice: bool = False
    """An elite has used the action that others do not have."""
    gained: int = 0
    """The actions won or bought this turn. Each can have a target of its own."""
    aimed: int = 0
    """How many targets it has chosen this turn, whatever has become of them."""
    initiative: int = 0
    """What its d6 said, in a round that began with one."""
    place: int = 0
    """What its d6 said, in support."""
    walked: float = 0
    ran: bool = False
    feinted: bool = False
    heroic: bool = False
    """It has unleashed its heroic ability, for anyone to analyse."""


def spend_action(draft: Draft, one: Character) -> None:
    begin_action(draft, one)
    count_action(draft, one)


def begin_action(draft: Draft, one: Character) -> None:
    """Before any action. It cuts care short, and a bound creature uses up its order."""
    require_standing(draft, one)
    if has(draft.campaign, one.id, Condition.PARALYSED):
        require_free_to_move(draft, one)
    if has(draft.campaign, one.id, Condition.BOUND):
        ordered = has(draft.campaign, one.id, Condition.ORDERED)
        draft.require(ordered, "aqua-somnia.no-order", "aqua-somnia.summoner", name=one.named)
    if has(draft.campaign, one.id, Condition.MENDING):
        draft.say(narration.care_cut_short(one.named))
    lift(draft, one.id, Condition.MENDING, Condition.ORDERED)


def count_action(draft: Draft, one: Character) -> None:
    """Page 25, "Les combats". One action a turn, and two for an elite."""
    turn = Turn.of(draft.campaign, one.id)
    if turn is None:
        return
    draft.require(turn.actions, "aqua-somnia.no-action", "aqua-somnia.initiative", name=one.named)
    if turn.actions and is_elite(draft.campaign, one) and not turn.acted_twice:
        Turn.write(draft, one.id, acted_twice=True)
    elif turn.actions:
        draft.pay(action_cost(one.id))


def action_cost(character: str) -> Cost:
    return Turn.cost(character, "actions", narration.ACTION)


def gain_action(draft: Draft, character: str) -> None:
    if turn := Turn.of(draft.campaign, character):
        Turn.write(draft, character, actions=turn.actions + 1, gained=turn.gained + 1)


def give_action_back(draft: Draft, character: str) -> None:
    """One that came to nothing. Unlike one that is gained, it allows no other target."""
    if turn := Turn.of(draft.campaign, character):
        Turn.write(draft, character, actions=turn.actions + 1)


def actions_left(campaign: Campaign, one: Character) -> int:
    """An elite's second action is not stored, since everyone can read a `Turn`."""
    turn = Turn.of(campaign, one.id)
    if turn is None or not turn.actions:
        return 0
    has_second = is_elite(campaign, one) and not turn.acted_twice
    return turn.actions + 1 if has_second else turn.actions


def require_lucid(draft: Draft, one: Character) -> None:
    """Before anything that takes skill or thought."""
    lucid = not has(draft.campaign, one.id, Condition.FRENZY)
    draft.require(lucid, "aqua-somnia.frenzied", "aqua-somnia.berserker", name=one.named)


def require_free_to_move(draft: Draft, one: Character) -> None:
    """Before any move."""
    loose = not has(draft.campaign, one.id, *CANNOT_MOVE)
    draft.require(loose, "aqua-somnia.held-fast", "aqua-somnia.heroic", name=one.named)
