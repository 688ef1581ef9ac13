"""Coins go from one purse to another. Only `credit` makes or destroys any."""

from app.rules.card_rules import Currency
from app.rules.draft import Draft
from app.rules.game import Game, game_of
from app.world.campaign import Campaign
from app.world.cards.card import Design, Pile
from app.world.cards.purse import MOST_COINS, Coins, Purse, purse_id
from app.world.refusal import Conflict, Invalid
from app.world.text import Text
from app.world.waiting.question import Cost


def balance(campaign: Campaign, holder: str, currency: str, banked: bool = False) -> int:
    return campaign.purse(holder, banked).coins.get(currency, 0)


def credit(draft: Draft, purse: Purse, coins: dict[str, int]) -> None:
    """Raises `Conflict` if a purse other than a shop's cannot cover a negative amount."""
    now = draft.campaign.purse(purse.holder, purse.banked)
    sums = {id: now.coins.get(id, 0) + coins.get(id, 0) for id in {**now.coins, **coins}}
    lacking = {id: -amount for id, amount in sums.items() if amount < 0}
    if lacking and purse.holder not in draft.campaign.piles:
        raise Conflict("too-poor", lacking=worded(game_of(draft), lacking))
    if any(amount > MOST_COINS for amount in sums.values()):
        raise Conflict("too-rich", limit=MOST_COINS)
    if any(coins.values()):
        draft.put(now.but(coins=sums))


def transfer(draft: Draft, source: Purse, target: Purse, coins: Coins) -> None:
    credit(draft, source, {id: -amount for id, amount in coins.items()})
    credit(draft, target, coins)


def spend(draft: Draft, payer: str, target: Purse, price: Coins) -> None:
    """From what the character carries, and for money, then from the bank."""
    campaign, money = draft.campaign, {c.id for c in game_of(draft).cards.currencies if c.is_money}
    short = {
        id: max(0, due - balance(campaign, payer, id)) for id, due in price.items() if id in money
    }
    banked = {id: min(amount, balance(campaign, payer, id, True)) for id, amount in short.items()}
    transfer(draft, campaign.purse(payer, True), campaign.purse(payer), banked)
    transfer(draft, campaign.purse(payer), target, price)


def buyback_price(
    game: Game, campaign: Campaign, design: Design, shop: Pile, quantity: int = 1
) -> Coins:
    """Rounded down, so that selling and buying back never makes money."""
    full = game.cards.price(campaign, design)
    offered = {id: amount * quantity * shop.buyback // 100 for id, amount in full.items()}
    return {id: amount for id, amount in offered.items() if amount}


def cost_of(holder: str, currency: Currency, amount: int = 1) -> Cost:
    """For a question's option. It is taken from what the character carries, and goes nowhere."""
    unit = Text(currency.label.key, n=amount)
    return Cost("purses", purse_id(holder), ("coins", currency.id), amount, unit)


def worded(game: Game, coins: Coins) -> Text:
    amounts = (each.of(coins[each.id]) for each in game.cards.currencies if coins.get(each.id))
    return Text("plain", text=tuple(amounts))


def check_coins(game: Game, coins: dict[str, int], field: str = "coins") -> None:
    """Raises `Invalid` for a currency that the game lacks, or for no amount at all."""
    for unknown in coins.keys() - {each.id for each in game.cards.currencies}:
        raise Invalid("invalid.unknown-field", field=f"{field}.{unknown}")
    if not any(coins.values()):
        raise Invalid("no-amount", field=field)
