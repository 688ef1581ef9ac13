"""Whose turn it is, and who is passed over."""

from app.games.libre.blueprint import blueprint_of
from app.games.libre.sheet import sheet_of
from app.rules.draft import Draft
from app.rules.hooks.turns import TurnRules
from app.rules.turns import EndOwnTurn, order_without_the_fallen
from app.world.entity import Json


class LibreTurns(TurnRules):
    order = staticmethod(order_without_the_fallen)


def pass_over_the_fallen(draft: Draft) -> None:
    """An adversary at 0 is passed over. A hero is not: many games let the dying roll."""
    campaign = draft.campaign
    if fight := campaign.fight:
        health = blueprint_of(campaign).health
        enemies = (one for one in campaign.fighters if not one.is_hero)
        fallen = {one.id for one in enemies if health and sheet_of(one).numbers[health.name] <= 0}
        states: dict[str, Json] = {id: {"out": True} if id in fallen else {} for id in fight.order}
        if states != fight.states:
            draft.put(fight.but(states=states))


class EndTurn(EndOwnTurn):
    """Passes the character's own turn on, to the next fighter in the order."""

    type = "libre.end-turn"
