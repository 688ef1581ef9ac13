"""What this chapter brings to the game."""

from collections.abc import Iterator

from app.games.aqua_somnia.fights import offers
from app.games.aqua_somnia.fights.blows import Opportunity, SecondStrike
from app.games.aqua_somnia.fights.duel import Duel
from app.games.aqua_somnia.fights.ground import Move
from app.games.aqua_somnia.fights.initiative import PassTurn, line_up
from app.games.aqua_somnia.fights.melee import Switch, part_the_distant
from app.games.aqua_somnia.health import is_down
from app.games.aqua_somnia.part import Part
from app.games.aqua_somnia.turn import turn_of
from app.rules.draft import Draft
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.character import Character


class Fights(Part):
    commands = (Duel, Move, Switch, Opportunity, SecondStrike, PassTurn)
    rules = ""

    def proposals(self, campaign: Campaign, one: Character) -> Iterator[Proposal]:
        if turn_of(campaign, one.id) and not is_down(campaign, one):
            yield from offers.proposals(campaign, one)

    def begin_round(self, draft: Draft) -> None:
        line_up(draft)

    def tidy(self, draft: Draft) -> None:
        part_the_distant(draft)
