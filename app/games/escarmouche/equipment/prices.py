"""The three prices of a thing, and which of them holds where the party is."""

from app.games.escarmouche.card_traits import traits_of
from app.games.escarmouche.equipment import narration
from app.games.escarmouche.equipment.coins import COPPER, GOLD, copper_per_gold
from app.rules.book.labels import Labelled
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.cards.purse import MOST_COINS


class Market(Labelled, prefix="escarmouche.market"):
    CHEAP = "cheap"
    ORDINARY = "ordinary"
    SCARCE = "scarce"


def price_of(campaign: Campaign, design: Design) -> int:
    """Chapter 5, "Prix". In copper. A card with one price has it everywhere."""
    market, traits = market_of(campaign), traits_of(design)
    if market is Market.CHEAP and traits.cheap_price is not None:
        copper = traits.cheap_price
    elif market is Market.SCARCE and traits.scarce_price is not None:
        copper = traits.scarce_price
    else:
        copper = _ordinary_price(campaign, design)
    return min(MOST_COINS, round(copper))


def _ordinary_price(campaign: Campaign, design: Design) -> float:
    copper, gold = design.prices.get(COPPER.id, 0), design.prices.get(GOLD.id, 0)
    return copper + gold * copper_per_gold(campaign)


def market_of(campaign: Campaign) -> Market:
    return Market(str(campaign.setup.state.get("market", Market.ORDINARY)))


class SetMarket(Command):
    """Says which of a card's three prices holds where the party is."""

    type = "escarmouche.market"

    market: Market

    def run(self, draft: Draft) -> None:
        setup = draft.campaign.setup
        draft.put(setup.but(state={**setup.state, "market": self.market.value}))
        draft.say(narration.market_set(self.market.label))
