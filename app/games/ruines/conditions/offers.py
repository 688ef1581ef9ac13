"""What is left to a dying hero."""

from collections.abc import Iterator

from app.games.ruines.conditions.vaillance.dying import Survive, is_dying
from app.games.ruines.numbers import numbers_of
from app.rules.proposal import Proposal, Rank
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if one.is_hero and is_dying(campaign, one):
        label = Text("ruines.do.survive")
        hint = Text("ruines.hint.survive", n=numbers_of(campaign).survival_cost)
        yield Proposal(Survive(character=one.id), label, "ruines.destiny", "star", Rank.MAIN, hint)
