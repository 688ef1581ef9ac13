"""Ending one's turn, and the GM's form that sorts the fighters."""

from collections.abc import Iterator

from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.rolls.offers import one_of_fields
from app.games.libre.turns.order import OrderFighters, sortable_fields
from app.games.libre.turns.turn import EndTurn
from app.rules.proposal import Proposal, Rank
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def proposals(campaign: Campaign, character: Character) -> Iterator[Proposal]:
    if campaign.fight and campaign.fight.turn == character.id:
        command = EndTurn(character=character.id)
        yield Proposal(command, Text("libre.do.end-turn"), "libre.turns", "arrow")


def gm_proposals(campaign: Campaign) -> Iterator[Proposal]:
    """It offers the fields that at least one of the fighters has."""
    blueprint, sides = blueprint_of(campaign), {"", *(one.side for one in campaign.fighters)}
    fields = [field for field in sortable_fields(blueprint) if field.side in sides]
    if campaign.fight and fields:
        likeliest = next((each for each in fields if each.name.startswith("init")), fields[0])
        command, label = OrderFighters(name=likeliest.name), Text("libre.do.order")
        by = one_of_fields(blueprint, "name", Text("libre.order-by"), fields)
        yield Proposal(command, label, "libre.turns", "swap", Rank.FORM, inputs=(by,))
