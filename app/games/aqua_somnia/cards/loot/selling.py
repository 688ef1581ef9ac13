"""Selling a creature's card."""

from dataclasses import dataclass
from typing import NamedTuple

from app.dice.die import Die, numbered
from app.games.aqua_somnia.cards.loot import narration
from app.games.aqua_somnia.cards.loot.creature_cards import spend_for_loot
from app.games.aqua_somnia.character.coins import COPPER, GOLD, SILVER
from app.games.aqua_somnia.dice import CombatDie
from app.games.aqua_somnia.rolls.reroll import RerollMeans, reroll_means
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller, roll_number
from app.games.aqua_somnia.terms import CardKind
from app.rules.card_rules import Currency
from app.rules.cards.money import credit
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.entity import Id
from app.world.text import Name


class Price(NamedTuple):
    coin: Currency
    die: Die[int] | None = None
    times: int = 1
    fixed: int = 0
    """The amount, where there is no die."""


SALE_PRICES = {
    "white": Price(COPPER, fixed=10),
    "blue": Price(SILVER, die=numbered(100)),
    "red": Price(GOLD, die=numbered(100)),
    "black": Price(GOLD, die=numbered(10), times=1000),
}


@dataclass(frozen=True, slots=True)
class Sale:
    seller: Name
    creature: str
    rank: CombatDie
    means: tuple[RerollMeans, ...] = ()


def sell(play: Play, sale: Sale) -> None:
    """Page 36. The creature's rank gives the price, which the GM can change."""
    price, seller = SALE_PRICES[sale.rank], Roller(sale.seller, sale.means)
    play.say(narration.sells(sale.seller, sale.creature))
    amount = price.fixed
    if price.die is not None:
        amount = roll_number(play, "price", price.die, narration.PRICE, seller, "aqua-somnia.loot")
    answer = play.ask("haggle", narration.ask_price(sale.creature, price.coin, amount, price.times))
    agreed = answer.shares.get("amount", amount)
    play.at_end(_pay, sale.seller, price.coin, agreed * price.times)


def _pay(draft: Draft, seller: Name, coin: Currency, price: int) -> None:
    credit(draft, draft.campaign.purse(seller.character), {coin.id: price})
    draft.say(narration.paid(seller, coin.of(price)))


class SellCreature(Action[Sale]):
    """Sells a creature's card. The price is rolled, and the GM can change it."""

    type = "aqua-somnia.sell-creature"
    inputs = Sale
    rule = staticmethod(sell)

    card: Id

    def run(self, draft: Draft) -> Sale:
        held = spend_for_loot(draft, self.character, self.card, CardKind.CREATURE)
        one = draft.character(self.character)
        return Sale(one.named, held.design.name, held.traits.die, reroll_means(draft.campaign, one))
