"""Money: rewards, gifts, the bank, and sharing out the stash."""

from typing import Annotated

from pydantic import Field

from app.referee.commands.cards.handling import handing_over, own_cast, own_character
from app.rules.cards.money import check_coins, credit, spend, transfer, worded
from app.rules.cards.moving import arrival_spot, exceeded_load, relocate, tell
from app.rules.command import Access, Command, Doer
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world import limits
from app.world.cards.card import STASH, Card, Place
from app.world.cards.purse import MOST_COINS, Coins
from app.world.character import Character
from app.world.entity import Id
from app.world.line import GM, Line
from app.world.refusal import Conflict, Invalid
from app.world.text import Name, Text

MOST_DEALT = 100
Characters = Annotated[tuple[Id, ...], Field(max_length=limits.CAST)]


class GrantMoney(Command):
    """Makes coins, or with `take` or a negative amount, destroys some."""

    type = "money.grant"
    open_to_the_shelved = True

    characters: Characters = ()
    """Each gets the whole amount. With none, the stash does."""
    coins: dict[Id, Annotated[int, Field(ge=-MOST_COINS, le=MOST_COINS)]]
    take: bool = False

    def run(self, draft: Draft) -> None:
        check_coins(game_of(draft), self.coins)
        coins = {id: -abs(n) if self.take else n for id, n in self.coins.items()}
        for holder in dict.fromkeys(self.characters or [""]):
            name, secret = (
                _name(draft, holder),
                bool(holder) and not draft.character(holder).is_hero,
            )
            credit(draft, draft.campaign.purse(holder), coins)
            for key, sign in (("money.gained", 1), ("money.lost", -1)):
                if part := {id: sign * n for id, n in coins.items() if sign * n > 0}:
                    told = Text(key, name=name, coins=worded(game_of(draft), part))
                    draft.note(told, icon="coin", secret=secret)


class GiveMoney(Command):
    """Gives coins from the sender's `character` to a `target`. Either one left out is the stash."""

    type = "money.give"
    access = Access.PLAYER

    character: Id = ""
    target: Id = ""
    coins: Coins

    def doers(self, draft: Draft) -> list[Doer]:
        giver = self.character and own_character(draft, self.character).id
        return handing_over(draft, giver, self.target)

    def run(self, draft: Draft) -> None:
        check_coins(game_of(draft), self.coins)
        if self.character == self.target:
            raise Invalid("invalid.choice", field="target")
        giver, receiver = _name(draft, self.character), _name(draft, self.target)
        if self.character:
            one = own_character(draft, self.character)
            if self.target:
                game_of(draft).cards.check_gift(draft, one, draft.character(self.target))
        if not (self.character and self.target):
            sign, one = 1 if self.character else -1, draft.character(self.character or self.target)
            game_of(draft).cards.pool_coins(
                draft, one, {id: sign * n for id, n in self.coins.items()}
            )
        spend(draft, self.character, draft.campaign.purse(self.target), self.coins)
        told = Text(
            "money.given", name=giver, target=receiver, coins=worded(game_of(draft), self.coins)
        )
        draft.note(told, icon="coin")


class Bank(Command):
    """Puts coins in the character's bank, or takes some out, in a game that has banks."""

    type = "money.bank"
    access = Access.PLAYER

    character: Id
    coins: Coins
    withdraw: bool = False

    def doers(self, draft: Draft) -> list[Doer]:
        return [Doer(own_character(draft, self.character).id)]

    def run(self, draft: Draft) -> None:
        campaign, one = draft.campaign, own_character(draft, self.character)
        if Place.BANK not in game_of(draft).cards.places:
            raise Conflict("no-bank")
        check_coins(game_of(draft), self.coins)
        game_of(draft).cards.check_banking(draft, one)
        source, target = (
            campaign.purse(one.id, banked) for banked in (self.withdraw, not self.withdraw)
        )
        transfer(draft, source, target, self.coins)
        key = "money.withdrawn" if self.withdraw else "money.deposited"
        told = Text(key, name=one.named, coins=worded(game_of(draft), self.coins))
        draft.say(Line(told, icon="coin", audience=(GM, campaign.controller(one.id).id)))


class SplitStash(Command):
    """Hands out equal shares of the stash's coins. The rest stays in it."""

    type = "stash.split"
    access = Access.PLAYER

    characters: Characters = ()
    """By default the party, without its followers and vehicles."""
    cards: bool = False
    """Its cards are dealt at random too, except those that wait for someone."""

    def doers(self, draft: Draft) -> list[Doer]:
        return [Doer(one) for one in own_cast(draft)]

    def run(self, draft: Draft) -> None:
        campaign = draft.campaign
        named = [draft.character(id) for id in dict.fromkeys(self.characters)]
        sharers = named or game_of(draft).cards.sharers(campaign)
        whole, rules = campaign.purse("").coins, game_of(draft).cards
        _split_coins(draft, sharers)
        # What some of them had no right to goes to the others.
        entitled = [one for one in sharers if rules.stash_for(campaign, one) == whole]
        if len(entitled) < len(sharers):
            _split_coins(draft, entitled)
        if sharers and self.cards:
            _deal_stash(draft, sharers)
        if draft.campaign is campaign:
            raise Conflict("nothing-to-split")


def _split_coins(draft: Draft, sharers: list[Character]) -> None:
    campaign, rules = draft.campaign, game_of(draft).cards
    rights, stash = [rules.stash_for(campaign, one) for one in sharers], campaign.purse("")
    share = {
        id: min(each.get(id, 0) for each in rights) // len(sharers) for id in stash.coins if sharers
    }
    if any(share.values()):
        for one in sharers:
            rules.pool_coins(draft, one, {id: -n for id, n in share.items()})
            transfer(draft, stash, campaign.purse(one.id), share)
        names = tuple(one.named for one in sharers)
        draft.note(
            Text("money.split", names=names, coins=worded(game_of(draft), share)), icon="coin"
        )


def _deal_stash(draft: Draft, sharers: list[Character]) -> None:
    """Each in turn, from one picked by chance, gets a card by chance, until nobody has room."""
    first = draft.chance.below(len(sharers))
    takers, draft.revealing = sharers[first:] + sharers[:first], True
    for _ in range(MOST_DEALT):
        if not takers:
            return
        one, campaign = takers.pop(0), draft.campaign
        free = (card for card, _ in campaign.lying_at(STASH) if not card.waits_for)
        left = [c for c in free if c.quantity and game_of(draft).cards.may_take(campaign, one, c)]
        if left and _takes(draft, one, left[draft.chance.below(len(left))]):
            takers.append(one)


def _takes(draft: Draft, one: Character, card: Card) -> bool:
    before = draft.campaign
    taken = relocate(draft, card, arrival_spot(draft, card, one.id), 1)
    if exceeded_load(game_of(draft), before, draft.campaign, one.id):
        draft.campaign = before
        return False
    tell(draft, "card.received", taken, name=one.named)
    return True


def _name(draft: Draft, holder: str) -> Name | Text:
    return draft.character(holder).named if holder else Text("place.stash")


COMMANDS = (GrantMoney, GiveMoney, Bank, SplitStash)
