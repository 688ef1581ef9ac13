"""What a fighter may do in a turn. Outside a fight, nothing is counted."""

from typing import Any

from app.games.aqua_somnia.abilities import combat_die, has, weapon_of
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.health import exert
from app.games.aqua_somnia.words import Condition
from app.rules.draft import Draft
from app.rules.hooks.turns import TurnState
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import parsed
from app.world.text import Text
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


def turn_of(campaign: Campaign, character: str) -> Turn | None:
    state = campaign.fight.states.get(character) if campaign.fight else None
    return None if state is None else parsed(Turn, state)


def note_turn(draft: Draft, character: str, /, **fields: Any) -> None:
    fight, turn = draft.campaign.fight, turn_of(draft.campaign, character)
    if fight and turn:
        draft.put(fight.but(states={**fight.states, character: turn.but(**fields).to_json()}))


def spend_action(draft: Draft, one: Character) -> None:
    exert(draft, one)
    count_action(draft, one)


def count_action(draft: Draft, one: Character) -> None:
    if turn := turn_of(draft.campaign, one.id):
        draft.require(
            turn.actions, "aqua-somnia.no-action", "aqua-somnia.initiative", name=one.named
        )
        if turn.actions and is_elite(draft.campaign, one) and not turn.acted_twice:
            note_turn(draft, one.id, acted_twice=True)
        elif turn.actions:
            path = "states", one.id, "actions"
            draft.pay(Cost("fights", "fight", path, 1, Text("aqua-somnia.unit.action")))


def gain_action(draft: Draft, character: str, extra: bool = True) -> None:
    """Unless it is `extra`, it only gives back one that came to nothing."""
    if turn := turn_of(draft.campaign, character):
        note_turn(draft, character, actions=turn.actions + 1, gained=turn.gained + extra)


def actions_left(campaign: Campaign, one: Character) -> int:
    """An elite's second action is not stored, since everyone can read a `Turn`."""
    turn = turn_of(campaign, one.id)
    if turn is None or not turn.actions:
        return 0
    return turn.actions + (is_elite(campaign, one) and not turn.acted_twice)


def is_elite(campaign: Campaign, one: Character) -> bool:
    """A berserker has the black die, and none of its privileges."""
    black = combat_die(campaign, one, weapon_of(campaign, one)) is Colour.BLACK
    return black and not has(campaign, one.id, Condition.FRENZY)
