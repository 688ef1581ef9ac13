"""What it costs to wake in a sanctuary where no offering was made."""

from functools import partial

from app.dice.die import Die
from app.games.aqua_somnia.card_traits import GEAR, carried
from app.games.aqua_somnia.dice import D3
from app.games.aqua_somnia.falling.sanctuaries import narration
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller, roll_number
from app.rules.cards.money import credit, worded
from app.rules.cards.moving import discard
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.cards.card import Card, Place
from app.world.text import Name


def pay_for_resurrection(play: Play, name: Name) -> None:
    """Page 31. All the coins and tokens carried. With none, d3 cards. With none, d3 objects."""
    hero = name.character
    if play.look("coins", partial(_coins_carried, hero)):
        play.at_end(_take_coins, hero)
    elif play.look("cards", lambda campaign: len(_cards_at_stake(campaign, hero))):
        count = roll_number(
            play, "toll", D3, narration.CARDS_LOST, Roller(name), "aqua-somnia.sanctuary"
        )
        play.at_end(_take_cards, hero, count)


def _coins_carried(hero: str, campaign: Campaign) -> int:
    return sum(campaign.purse(hero).coins.values())


def _take_coins(draft: Draft, hero: str) -> None:
    purse, name = draft.campaign.purse(hero), draft.character(hero).named
    credit(draft, purse, {coin: -amount for coin, amount in purse.coins.items()})
    draft.say(narration.paid(name, worded(game_of(draft), purse.coins)))


def _cards_at_stake(campaign: Campaign, hero: str) -> list[Card]:
    """The holder's cards or, when it is empty, the real objects."""
    # Ruling: worn gear counts among the objects, and kits do not.
    own = carried(campaign, hero)
    cards = [held.card for held in own if held.card.place is Place.HAND]
    return cards or [
        held.card
        for held in own
        if held.card.place is Place.BAG
        or (held.card.place is Place.EQUIPPED and held.design.kind in GEAR)
    ]


def _take_cards(draft: Draft, hero: str, count: int) -> None:
    left = {card.id: card.quantity for card in _cards_at_stake(draft.campaign, hero)}
    for _ in range(min(count, sum(left.values()))):
        die = Die("forfeit", tuple(left.items()))
        drawn = die.face_at(draft.chance.below(die.size))
        left[drawn] -= 1
        lost = discard(draft, draft.campaign.cards[drawn], 1)
        narration.tell_lost(draft, draft.character(hero).named, lost)
