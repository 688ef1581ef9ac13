"""One action and one manoeuvre a round, or two manoeuvres. Outside a fight, nothing is counted."""

from typing import Any

from app.games.ruines.conditions import is_down
from app.rules.draft import Draft
from app.rules.hooks.turns import TurnState
from app.rules.turns import current_fight
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import parsed
from app.world.refusal import Conflict
from app.world.text import Text
from app.world.waiting.question import Cost


class Turn(TurnState):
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


def turn_of(campaign: Campaign, character: str) -> Turn | None:
    state = campaign.fight.states.get(character) if campaign.fight else None
    return None if state is None else parsed(Turn, state)


def note_turn(draft: Draft, character: str, **fields: Any) -> None:
    fight, turn = draft.campaign.fight, turn_of(draft.campaign, character)
    if fight and turn:
        draft.put(fight.but(states={**fight.states, character: turn.but(**fields).to_json()}))


def turn_cost(character: str, what: str) -> Cost:
    return Cost("fights", "fight", ("states", character, what), 1, Text(f"ruines.unit.{what}"))


def has_acted(campaign: Campaign, character: str) -> bool:
    """Its side's turn is under way, and its action is spent."""
    fight, turn = campaign.fight, turn_of(campaign, character)
    own_turn = fight is not None and fight.turn == campaign.characters[character].side
    return own_turn and turn is not None and not turn.actions


def is_surprised(campaign: Campaign, character: Character) -> bool:
    """During the first turn of the other side's ambush."""
    fight = campaign.fight
    if fight is None or fight.round > 1:
        return False
    return fight.turn == fight.ambush == character.side.other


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


def spend_action(draft: Draft, character: Character) -> None:
    require_standing(draft, character)
    if turn := turn_of(draft.campaign, character.id):
        _require_own_turn(draft, character)
        draft.require(turn.actions, "ruines.no-action", "ruines.turn", name=character.named)
        if turn.actions:
            draft.pay(turn_cost(character.id, "actions"))


def spend_manoeuvre(draft: Draft, character: Character) -> None:
    """With the manoeuvre gone, the action serves as a second one."""
    require_standing(draft, character)
    if turn := turn_of(draft.campaign, character.id):
        if not turn.reacted:
            _require_own_turn(draft, character)
        left = turn.manoeuvres + turn.actions
        draft.require(left, "ruines.no-manoeuvre", "ruines.turn", name=character.named)
        if left:
            draft.pay(turn_cost(character.id, "manoeuvres" if turn.manoeuvres else "actions"))


def _require_own_turn(draft: Draft, character: Character) -> None:
    fight = draft.campaign.fight
    own = fight is None or fight.turn == character.side
    draft.require(own, f"ruines.not-turn.{character.side}", "ruines.turn")
