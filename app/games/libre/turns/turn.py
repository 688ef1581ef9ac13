"""Whose turn it is, what is left of it, and who is passed over."""

from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.formulas.profile import profile
from app.games.libre.turns.order import late_initiative
from app.rules.draft import Draft
from app.rules.hooks.turns import TurnRules, TurnState
from app.rules.turns import EndOwnTurn, order_without_the_fallen
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Json

RULE = "libre.turns"


class LibreTurn(TurnState):
    out: bool = False
    taken: int = 0
    """How many actions."""

    def to_json(self) -> Json:
        return self.model_dump(exclude_defaults=True)


class LibreTurns(TurnRules):
    state = LibreTurn
    order = staticmethod(order_without_the_fallen)
    place_latecomer = staticmethod(late_initiative)

    def has_acted(self, campaign: Campaign, character: str, /) -> bool:
        is_playing = campaign.fight is not None and campaign.fight.turn == character
        return is_playing and actions_left(campaign, character) == 0


def actions_left(campaign: Campaign, character: str) -> int | None:
    """None outside a fight, where nothing is counted."""
    turn = LibreTurn.of(campaign, character)
    return max(0, blueprint_of(campaign).actions_per_turn - turn.taken) if turn else None


def take_actions(draft: Draft, one: Character, count: int) -> None:
    campaign = draft.campaign
    if not (count and campaign.fight and (turn := LibreTurn.of(campaign, one.id))):
        return
    draft.require(campaign.fight.turn == one.id, "out-of-turn", RULE, name=one.named)
    if campaign.fight.turn == one.id:
        left = actions_left(campaign, one.id) or 0
        draft.require(count <= left, "libre.no-action-left", RULE, name=one.named)
        LibreTurn.write(draft, one.id, taken=turn.taken + count)


def pass_over_the_fallen(draft: Draft) -> None:
    """An adversary who is down is passed over. A hero is not: many games let the dying roll."""
    campaign = draft.campaign
    if fight := campaign.fight:
        states = dict(fight.states)
        for one in campaign.fighters:
            turn = LibreTurn.of(campaign, one.id) or LibreTurn()
            states[one.id] = turn.but(
                out=not one.is_hero and profile(campaign, one).is_down
            ).to_json()
        if states != fight.states:
            draft.put(fight.but(states=states))


class EndTurn(EndOwnTurn):
    """Passes the character's own turn on, to the next fighter in the order."""

    type = "libre.end-turn"
