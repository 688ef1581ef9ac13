"""Page 22: one action and one manoeuvre a round, or two manoeuvres."""

from app.games.ruines.character.condition import is_down
from app.rules.draft import Draft
from app.rules.hooks.turns import TurnState
from app.rules.turns import current_fight
from app.world.character import Character
from app.world.refusal import Conflict
from app.world.text import Text
from app.world.waiting.question import Cost


class Turn(TurnState):
    """Outside a fight, nothing is counted."""

    actions: int = 1
    manoeuvres: int = 1
    reacted: bool = False
    moved: bool = False
    covered: float = 0
    """On a grid or a free map, the metres walked this round."""
    free_step: bool = False
    """After a dodge: one zone, at no cost and with no free attack."""
    rising: bool = False
    """The manoeuvre is kept in reserve, to stand up on winning the assault."""
    defence: int | None = None
    dodging: bool = False
    """The defence is a dodge, and so stands against shots too."""


def spend_action(draft: Draft, character: Character) -> None:
    """Page 22."""
    require_standing(draft, character)
    turn = Turn.of(draft.campaign, character.id)
    if turn is None:
        return
    _require_own_turn(draft, character)
    draft.require(turn.actions, "ruines.no-action", "ruines.turn", name=character.named)
    if turn.actions:
        draft.pay(action_cost(character.id))


def spend_manoeuvre(draft: Draft, character: Character) -> None:
    """Page 22. With the manoeuvre gone, the action serves as a second one."""
    require_standing(draft, character)
    turn = Turn.of(draft.campaign, character.id)
    if turn is None:
        return
    # Ruling: whoever has reacted may use the manoeuvre at once.
    if not turn.reacted:
        _require_own_turn(draft, character)
    left = turn.manoeuvres + turn.actions
    draft.require(left, "ruines.no-manoeuvre", "ruines.turn", name=character.named)
    if turn.manoeuvres:
        draft.pay(manoeuvre_cost(character.id))
    elif turn.actions:
        draft.pay(action_cost(character.id))


def grant_step_for_dodging(draft: Draft, dodger: str) -> None:
    """Page 26. A dodge also lets the dodger change zone, once in the round."""
    turn = Turn.of(draft.campaign, dodger)
    if turn and not turn.dodging:
        Turn.write(draft, dodger, free_step=True)


def action_cost(character: str) -> Cost:
    return Turn.cost(character, "actions", Text("ruines.unit.actions"))


def manoeuvre_cost(character: str) -> Cost:
    return Turn.cost(character, "manoeuvres", Text("ruines.unit.manoeuvres"))


def fighter(draft: Draft, id: str) -> Character:
    character = draft.character(id)
    if id not in current_fight(draft).places:
        raise Conflict("ruines.not-fighting", name=character.named)
    return character


def require_standing(draft: Draft, character: Character) -> None:
    standing = not is_down(draft.campaign, character)
    draft.require(standing, "ruines.down", "ruines.dying", name=character.named)


def both_standing(draft: Draft, attacker: str, target: str) -> tuple[Character, Character]:
    """For a blow that an earlier step set off: it lapses if either has fallen since."""
    pair = draft.character(attacker), draft.character(target)
    for character in pair:
        if is_down(draft.campaign, character):
            raise Conflict("ruines.down", name=character.named)
    return pair


def _require_own_turn(draft: Draft, character: Character) -> None:
    fight = draft.campaign.fight
    own = fight is None or fight.turn == character.side
    draft.require(own, f"ruines.not-turn.{character.side}", "ruines.turn")
