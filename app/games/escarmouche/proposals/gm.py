"""What the GM can do for the whole table."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.escarmouche import money, moves, rounds
from app.games.escarmouche.order import Reorder
from app.games.escarmouche.proposals.inputs import form, main, one_of, someone
from app.games.escarmouche.rounds import Phase, is_at
from app.rules.proposal import Choice, Proposal
from app.world.campaign import Campaign
from app.world.cards.card import PileKind
from app.world.text import Text

MARKETS = one_of("market", (Choice(market.value, market.label) for market in money.Market))


def gm_proposals(campaign: Campaign) -> Iterator[Proposal]:
    fighters, market = campaign.fighters, money.market_of(campaign)
    has_shop = any(pile.kind is PileKind.SHOP for pile in campaign.piles.values())
    if campaign.fight is None and has_shop:
        choose = form(money.SetMarket(market=market), money.RULE, "shop", MARKETS)
        yield replace(choose, label=Text("escarmouche.do.market", market=market.label))
    elif is_at(campaign, Phase.MOVE):
        yield main(moves.CloseIn(), moves.RULE, "boot", Text("escarmouche.hint.close-in"))
    elif is_at(campaign, Phase.ORDER) and fighters[1:]:
        places = one_of("place", (Choice(n, str(n)) for n in range(1, len(fighters) + 1)))
        reorder = Reorder(character=fighters[-1].id)
        yield form(reorder, rounds.RULE, "swap", someone("character", fighters), places)
