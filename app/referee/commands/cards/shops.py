"""Buying and selling. Cards and coins change hands in one step, or not at all."""

from abc import abstractmethod

from app.referee.commands.cards.handling import (
    OnCard,
    Quantity,
    check_quantity,
    own_character,
    pile_of,
    put_within_limits,
)
from app.rules.cards.money import buyback_price, spend, transfer, worded
from app.rules.cards.moving import arrival_spot, named, relocate, require_approved, tell
from app.rules.command import Doer
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.cards.card import Card, PileKind, Place, Spot
from app.world.cards.purse import Coins
from app.world.entity import Id
from app.world.refusal import Conflict, WouldLose
from app.world.text import Text


class Trade(OnCard):
    """A command between a character and a shop."""

    quantity: Quantity = 1
    price: Coins | None = None
    """The total that the sender expects, by currency. If it is any other, the trade gets
    `other-price`.
    """

    @abstractmethod
    def total(self, draft: Draft, card: Card) -> Coins:
        """Raises `Conflict` if the shop puts no price on it."""

    def agreed_total(self, draft: Draft, card: Card) -> Coins:
        check_quantity(card, self.quantity)
        total = self.total(draft, card)
        if self.price not in (None, total):
            what = named(draft.campaign, card.but(quantity=self.quantity))
            raise Conflict("other-price", card=what, price=worded(game_of(draft), total))
        return total


class BuyCard(Trade):
    """Buys a shop's card, and pays from the purse, then from the bank.

    Past one of the game's limits, it gets `no-room`.
    """

    type = "card.buy"
    shared = (Place.SHOP,)

    character: Id
    overflow: bool = False
    """As in `card.move`."""

    def doers(self, draft: Draft) -> list[Doer]:
        return [Doer(own_character(draft, self.character).id)]

    def total(self, draft: Draft, card: Card) -> Coins:
        design = draft.campaign.designs[card.design]
        if not (each := game_of(draft).cards.price(draft.campaign, design)):
            raise Conflict("no-price", card=design.name)
        return {currency: amount * self.quantity for currency, amount in each.items()}

    def run(self, draft: Draft) -> None:
        card, buyer = self.find(draft), own_character(draft, self.character)
        if card.place is not Place.SHOP:
            raise Conflict("card-gone")
        price = self.agreed_total(draft, card)
        game_of(draft).cards.make_change(draft, buyer, price)
        spend(draft, buyer.id, draft.campaign.purse(card.holder), price)
        try:
            bought = put_within_limits(
                draft, card, self._spot(draft, card), self.quantity, self.overflow
            )
        except WouldLose as loss:
            loss.remedy = Text(
                "cards.pay-and-lose", price=worded(game_of(draft), price), card=loss.card
            )
            raise
        tell(
            draft,
            "card.bought",
            card,
            bought,
            name=buyer.named,
            price=worded(game_of(draft), price),
        )

    def _spot(self, draft: Draft, card: Card) -> Spot:
        """A slot would take only one of the copies that are paid for."""
        spot = arrival_spot(draft, card, self.character)
        return (
            Spot(game_of(draft).cards.loose, spot.holder)
            if spot.slot and self.quantity > 1
            else spot
        )


class SellCard(Trade):
    """Sells a card to a shop, for the shop's `buyback` percentage of its price, rounded down."""

    type = "card.sell"

    pile: Id

    def doers(self, draft: Draft) -> list[Doer]:
        return [Doer(self.find(draft).holder)]

    def total(self, draft: Draft, card: Card) -> Coins:
        design, shop = draft.campaign.designs[card.design], pile_of(draft, self.pile, PileKind.SHOP)
        if price := buyback_price(game_of(draft), draft.campaign, design, shop, self.quantity):
            return price
        raise Conflict("not-bought", card=design.name, shop=shop.name)

    def run(self, draft: Draft) -> None:
        card, shop = self.find(draft), pile_of(draft, self.pile, PileKind.SHOP)
        campaign, seller = draft.campaign, own_character(draft, card.holder)
        game_of(draft).cards.check_move(draft, card, shop.stock)
        price = self.agreed_total(draft, card)
        require_approved(draft, card)
        transfer(draft, campaign.purse(shop.id), campaign.purse(seller.id), price)
        sold = relocate(draft, card, shop.stock, self.quantity)
        tell(draft, "card.sold", card, sold, name=seller.named, price=worded(game_of(draft), price))


COMMANDS = (BuyCard, SellCard)
