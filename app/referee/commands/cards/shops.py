"""Buying and selling. Cards and coins change hands in one step, or not at all."""

from app.referee.commands.cards.handling import (
    OnCard,
    Quantity,
    check_quantity,
    own_character,
    pile_of,
    stow,
)
from app.rules.cards import arrival, relocate, tell
from app.rules.doing import Doing
from app.rules.draft import Draft
from app.rules.money import buyback_price, spend, transfer, worded
from app.world.card import PileKind, Place
from app.world.entity import Id
from app.world.refusal import Conflict


class BuyCard(OnCard):
    type = "card.buy"
    shared = (Place.SHOP,)

    character: Id
    quantity: Quantity = 1
    overflow: bool = False

    def doings(self, draft: Draft) -> list[Doing]:
        return [Doing(own_character(draft, self.character).id)]

    def run(self, draft: Draft) -> None:
        card, buyer = self.find(draft), own_character(draft, self.character)
        campaign, design = draft.campaign, draft.campaign.designs[card.design]
        if card.place is not Place.SHOP:
            raise Conflict("card-gone")
        check_quantity(card, self.quantity)
        each = draft.game.cards.price(campaign, design)
        if not each:
            raise Conflict("no-price", card=design.name)
        price = {currency: amount * self.quantity for currency, amount in each.items()}
        draft.game.cards.make_change(draft, buyer, price)
        spend(draft, buyer.id, campaign.purse(card.holder), price)
        bought = stow(draft, card, arrival(draft, card, buyer.id), self.quantity, self.overflow)
        tell(draft, "card.bought", card, bought, name=buyer.named, price=worded(draft.game, price))


class SellCard(OnCard):
    type = "card.sell"

    pile: Id
    quantity: Quantity = 1

    def doings(self, draft: Draft) -> list[Doing]:
        return [Doing(self.find(draft).holder)]

    def run(self, draft: Draft) -> None:
        card, shop = self.find(draft), pile_of(draft, self.pile, PileKind.SHOP)
        campaign, seller = draft.campaign, own_character(draft, card.holder)
        design = campaign.designs[card.design]
        check_quantity(card, self.quantity)
        draft.game.cards.check_move(draft, card, shop.stock)
        price = buyback_price(draft.game, campaign, design, shop, self.quantity)
        if not price:
            raise Conflict("not-bought", card=design.name, shop=shop.name)
        transfer(draft, campaign.purse(shop.id), campaign.purse(seller.id), price)
        sold = relocate(draft, card, shop.stock, self.quantity)
        tell(draft, "card.sold", card, sold, name=seller.named, price=worded(draft.game, price))


COMMANDS = (BuyCard, SellCard)
