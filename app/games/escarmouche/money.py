"""Copper and gold, and the three prices of a thing."""

import math
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from app.games.escarmouche.gear import traits_of
from app.games.escarmouche.numbers import numbers_of
from app.rules.card_rules import Currency
from app.rules.cards.money import balance, credit
from app.rules.command import Command, Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.cards.purse import MOST_COINS, Coins
from app.world.character import Character
from app.world.entity import MAX_COUNT
from app.world.text import Text

RULE = "escarmouche.money"
COPPER = Currency("copper", Text("escarmouche.copper"))
GOLD = Currency("gold", Text("escarmouche.gold"))


class Market(StrEnum):
    CHEAP = "cheap"
    ORDINARY = "ordinary"
    SCARCE = "scarce"

    @property
    def label(self) -> Text:
        return Text(f"escarmouche.market.{self}")


def market_of(campaign: Campaign) -> Market:
    return Market(str(campaign.setup.state.get("market", Market.ORDINARY)))


def price_in(campaign: Campaign, design: Design, market: Market) -> int:
    """In copper. A card with one price has it everywhere."""
    traits, prices = traits_of(design), design.prices
    rate = numbers_of(campaign).copper_to_gold
    ordinary = prices.get(COPPER.id, 0) + prices.get(GOLD.id, 0) * rate
    local = {Market.CHEAP: traits.cheap_price, Market.SCARCE: traits.scarce_price}.get(market)
    return min(MOST_COINS, round(ordinary if local is None else local))


def wealth(campaign: Campaign, one: Character) -> int:
    """All that it carries, in copper."""
    gold, copper = (balance(campaign, one.id, each.id) for each in (GOLD, COPPER))
    return gold * numbers_of(campaign).copper_to_gold + copper


class SetMarket(Command):
    """Which of the three prices holds where the party is."""

    type = "escarmouche.market"

    market: Market

    def run(self, draft: Draft) -> None:
        setup = draft.campaign.setup
        draft.put(setup.but(state={**setup.state, "market": self.market.value}))
        draft.note(Text("escarmouche.market.set", market=self.market.label), rule=RULE, icon="shop")


class Exchange(Deed):
    """Breaks gold pieces into copper or, with `invest`, buys them."""

    type = "escarmouche.exchange"

    gold: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1
    invest: bool = False

    def run(self, draft: Draft) -> None:
        _exchange(draft, draft.character(self.character), self.gold, self.invest)


def make_change(draft: Draft, buyer: Character, price: Coins) -> None:
    """Copper is spent first, and as few gold pieces as will do are broken for the rest."""
    campaign = draft.campaign
    short = price.get(COPPER.id, 0) - balance(campaign, buyer.id, COPPER.id)
    needed = math.ceil(short / numbers_of(campaign).copper_to_gold)
    if (gold := min(needed, balance(campaign, buyer.id, GOLD.id))) > 0:
        _exchange(draft, buyer, gold)


def _exchange(draft: Draft, one: Character, gold: int, invest: bool = False) -> None:
    sign, copper = 1 if invest else -1, gold * numbers_of(draft.campaign).copper_to_gold
    credit(draft, draft.campaign.purse(one.id), {GOLD.id: sign * gold, COPPER.id: -sign * copper})
    got, given = (GOLD.of(gold), COPPER.of(copper))[::sign]
    told = Text("escarmouche.exchanged", name=one.named, given=given, got=got)
    draft.note(told, rule=RULE, icon="coin", secret=not one.is_hero)
