"""What a fighter may do in a turn. Outside a fight, nothing is counted."""

from typing import Any

from app.games.aqua_somnia.health import require_standing
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Model, parsed
from app.world.question import Cost
from app.world.text import Text


class Turn(Model):
    actions: int = 1


def turn_of(campaign: Campaign, character: str) -> Turn | None:
    state = campaign.fight.states.get(character) if campaign.fight else None
    return None if state is None else parsed(Turn, state)


def note_turn(draft: Draft, character: str, **fields: Any) -> None:
    fight, turn = draft.campaign.fight, turn_of(draft.campaign, character)
    if fight and turn:
        draft.put(fight.but(states={**fight.states, character: turn.but(**fields).to_json()}))


def spend_action(draft: Draft, one: Character) -> None:
    require_standing(draft, one)
    if turn := turn_of(draft.campaign, one.id):
        draft.require(
            turn.actions, "aqua-somnia.no-action", "aqua-somnia.initiative", name=one.named
        )
        if turn.actions:
            path = "states", one.id, "actions"
            draft.pay(Cost("fights", "fight", path, 1, Text("aqua-somnia.unit.action")))
