"""The forms for an item, for coins and for prices, each open on the likeliest choice."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.escarmouche.buttons import INPUTS, form
from app.games.escarmouche.card_traits import Gear
from app.games.escarmouche.equipment.coins import COPPER, GOLD, Exchange, copper_per_gold, wealth
from app.games.escarmouche.equipment.items import UseItem
from app.games.escarmouche.equipment.prices import Market, SetMarket, market_of
from app.games.escarmouche.held_cards import carried
from app.games.escarmouche.magic.offers import card_and_target, likeliest_target
from app.rules.book.labels import choices
from app.rules.cards.money import balance
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.cards.card import PileKind
from app.world.character import Character
from app.world.text import Text

RULE = "escarmouche.money"
MARKETS = INPUTS.one_of("market", choices(Market))


def item_form(campaign: Campaign, user: Character) -> Iterator[Proposal]:
    items = [(c, d) for c, d in carried(campaign, user, Gear.ITEM) if d.impacts or d.dice]
    if items and (target := likeliest_target(campaign, user, items[0][1])):
        command = UseItem(character=user.id, card=items[0][0].id, target=target.id)
        yield form(command, "escarmouche.round", "flask", *card_and_target(campaign, user, items))


def exchange_form(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    """It opens on the way round that the purse allows."""
    rate = copper_per_gold(campaign)
    if wealth(campaign, one) >= rate:
        command = Exchange(character=one.id, invest=not balance(campaign, one.id, GOLD.id))
        exchange = form(command, RULE, "coin", INPUTS.number("gold"), INPUTS.switch("invest"))
        yield replace(exchange, hint=Text("escarmouche.hint.exchange", rate=COPPER.of(rate)))


def market_form(campaign: Campaign, /) -> Iterator[Proposal]:
    """For the GM, once there is a shop."""
    if not campaign.fight and any(pile.kind is PileKind.SHOP for pile in campaign.piles.values()):
        market = market_of(campaign)
        label = Text("escarmouche.do.market", market=market.label)
        yield replace(form(SetMarket(market=market), RULE, "shop", MARKETS), label=label)
