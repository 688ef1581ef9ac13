"""Copper and gold, and changing one for the other."""

import math
from typing import Annotated

from pydantic import Field

from app.games.escarmouche.equipment import narration
from app.games.escarmouche.numbers import numbers_of
from app.rules.card_rules import Currency
from app.rules.cards.money import balance, credit
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.purse import Coins
from app.world.character import Character
from app.world.entity import MAX_COUNT
from app.world.text import Text

COPPER = Currency("copper", Text("escarmouche.copper"))
GOLD = Currency("gold", Text("escarmouche.gold"))


def copper_per_gold(campaign: Campaign) -> int:
    """Chapter 5, "Pièces": 100, unless a house rule says otherwise."""
    return numbers_of(campaign).copper_to_gold


def wealth(campaign: Campaign, one: Character) -> int:
    """All that it carries, in copper."""
    gold, copper = balance(campaign, one.id, GOLD.id), balance(campaign, one.id, COPPER.id)
    return gold * copper_per_gold(campaign) + copper


def buy_gold(draft: Draft, one: Character, gold: int) -> None:
    copper = gold * copper_per_gold(draft.campaign)
    credit(draft, draft.campaign.purse(one.id), {GOLD.id: gold, COPPER.id: -copper})
    draft.say(narration.exchanges(one, given=COPPER.of(copper), got=GOLD.of(gold)))


def sell_gold(draft: Draft, one: Character, gold: int) -> None:
    copper = gold * copper_per_gold(draft.campaign)
    credit(draft, draft.campaign.purse(one.id), {GOLD.id: -gold, COPPER.id: copper})
    draft.say(narration.exchanges(one, given=GOLD.of(gold), got=COPPER.of(copper)))


def make_change(draft: Draft, buyer: Character, price: Coins, /) -> None:
    """Before a purchase."""
    # Ruling: copper is spent first, and as few gold pieces as will do are sold for the rest.
    campaign = draft.campaign
    copper_lacking = price.get(COPPER.id, 0) - balance(campaign, buyer.id, COPPER.id)
    gold_needed = math.ceil(copper_lacking / copper_per_gold(campaign))
    gold = min(gold_needed, balance(campaign, buyer.id, GOLD.id))
    if gold > 0:
        sell_gold(draft, buyer, gold)


class Exchange(Deed):
    """Sells gold pieces for copper or, with `invest`, buys them."""

    type = "escarmouche.exchange"

    gold: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1
    """How many pieces."""
    invest: bool = False

    def run(self, draft: Draft) -> None:
        exchange = buy_gold if self.invest else sell_gold
        exchange(draft, draft.character(self.character), self.gold)
