"""Opening a chest or searching a body, and taking what is there."""

from bisect import bisect_left

from app.referee.commands.cards.handling import (
    OnCard,
    Quantity,
    check_quantity,
    own_cast,
    own_character,
    put_within_limits,
    require_room,
)
from app.rules.cards.money import transfer, worded
from app.rules.cards.moving import arrival_spot, exceeded_load, relocate, tell
from app.rules.command import Access, Command, Doer
from app.rules.draft import Draft
from app.rules.features.loot import Container, find_container, is_open, is_within_reach, loot_in
from app.rules.game import game_of
from app.world.cards.card import Card, Place
from app.world.character import Character
from app.world.entity import Id
from app.world.feature import Feature
from app.world.journal.entry import Kind
from app.world.queries.chests import open_chests
from app.world.queries.features import known_features
from app.world.refusal import Conflict, Invalid
from app.world.text import Text


class _Looting(Command):
    kind = Kind.ACTION
    access = Access.PLAYER

    source: Id
    """A chest, or a fallen adversary."""
    character: Id = ""
    """Who does it. By default, a character of the sender's who is beside it."""

    def doers(self, draft: Draft) -> list[Doer]:
        return [] if draft.seat.is_gm else [Doer(self._looter(draft).id)]

    def _looter(self, draft: Draft) -> Character:
        if self.character:
            return own_character(draft, self.character)
        if draft.seat.is_gm or not (own := own_cast(draft)):
            raise Invalid("invalid.choice", field="character")
        campaign, game, container = draft.campaign, game_of(draft), self._as_known(draft)

        def fitness(one: Character) -> tuple[bool, ...]:
            is_near = is_within_reach(campaign, one, container)
            return is_near, not game.status(campaign, one).down, game.turns.has_turn(campaign, one)

        return max(map(draft.character, own), key=fitness)

    def _as_known(self, draft: Draft) -> Container:
        """A refusal must not tell that a chest has moved, or gone, since the party last saw it."""
        return known_features(draft.campaign).get(self.source) or find_container(draft, self.source)

    def _reached(self, draft: Draft) -> tuple[Character, Container]:
        one = self._looter(draft)
        if not draft.seat.is_gm:
            known = self._as_known(draft)
            is_near = is_within_reach(draft.campaign, one, known)
            draft.require(is_near, "loot-too-far", "", name=one.named)
        container = find_container(draft, self.source)
        if container.id == one.id:
            raise Invalid("invalid.choice", field="character")
        if any(one.id in pause.cast for pause in draft.campaign.pauses.values()):
            raise Conflict("deciding", name=one.named)
        return one, container

    def _opened(self, draft: Draft) -> tuple[Character, Container]:
        one, container = self._reached(draft)
        if not (is_open(container) or draft.seat.is_gm):
            raise Conflict("loot-shut" if isinstance(container, Feature) else "loot-unsearched")
        return one, container


class OpenLoot(_Looting):
    """Opens a chest, or searches a body, so that the party sees what it holds.

    In a fight it costs what the game asks for an action. A locked chest gets `chest-locked`.
    """

    type = "loot.open"

    def run(self, draft: Draft) -> None:
        one, container = self._reached(draft)
        if is_open(container):
            raise Conflict("loot-open")
        if isinstance(container, Feature):
            draft.require(not container.locked, "chest-locked", "")
            draft.put(container.but(opened=True, locked=False))
            told = Text("loot.opened", name=one.named, chest=container.named)
            is_secret = container.id not in open_chests(draft.campaign)
        else:
            draft.put(container.but(searched=True))
            told = Text("loot.searched", name=one.named, body=container.named)
            is_secret = container.hidden or container.id in draft.campaign.unseen
        draft.note(told, icon="chest", secret=is_secret)
        draft.revealing = True
        if draft.campaign.is_fighting(one.id):
            game_of(draft).cards.pay_for_search(draft, one)


class TakeLoot(_Looting, OnCard):
    """Takes a card from an open chest or a searched body. A fighter needs the turn.

    Past one of the game's limits, it gets `no-room`.
    """

    type = "loot.take"
    shared = tuple(Place)

    quantity: Quantity | None = None
    overflow: bool = False
    """Accepts the game's way out for the copies that do not fit, as for `card.move`."""

    def run(self, draft: Draft) -> None:
        (one, container), card = self._opened(draft), self.find(draft)
        if card not in (each for each, _ in loot_in(game_of(draft), draft.campaign, container)):
            taker = draft.campaign.characters.get(card.holder)
            if taker and taker.id != container.id:
                raise Conflict("card-taken", name=taker.named)
            raise Conflict("card-gone")
        check_quantity(card, self.quantity)
        spot = arrival_spot(draft, card, one.id)
        game_of(draft).cards.check_move(draft, card, spot)
        _tell_taken(
            draft, one, card, put_within_limits(draft, card, spot, self.quantity, self.overflow)
        )


class TakeAllLoot(_Looting):
    """Takes the coins of an open chest or a searched body, and every card that there is room for.

    The rest stays where it is.
    """

    type = "loot.take-all"

    coins_only: bool = False

    def run(self, draft: Draft) -> None:
        one, container = self._opened(draft)
        before, game = draft.campaign, game_of(draft)
        purse = before.purse(container.id)
        if any(purse.coins.values()):
            transfer(draft, purse, before.purse(one.id), purse.coins)
            told = Text("loot.taken", name=one.named, card=worded(game, purse.coins))
            draft.note(told, icon="coin")
        cards = [] if self.coins_only else [card for card, _ in loot_in(game, before, container)]
        left = [card for card in cards if not _takes_whole(draft, one, card)]
        if left and draft.campaign is before:
            _refuse_for_room(draft, one, left[0])
        elif left:
            draft.note(Text("loot.no-room", name=one.named), icon="chest")
        elif draft.campaign is before:
            raise Conflict("loot-empty")


def _takes_whole(draft: Draft, one: Character, card: Card) -> bool:
    """Takes as much of the stack as fits. A slot holds one copy, and the others go elsewhere."""
    spot = arrival_spot(draft, card, one.id)
    game_of(draft).cards.check_move(draft, card, spot)
    before = draft.campaign

    def is_too_many(quantity: int) -> bool:
        relocate(draft, card, spot, quantity)
        after, draft.campaign = draft.campaign, before
        return not draft.override and bool(exceeded_load(game_of(draft), before, after, one.id))

    most = min(1, card.quantity) if spot.slot else card.quantity
    quantity = bisect_left(range(1, most + 1), True, key=is_too_many)
    if quantity or not card.quantity:
        _tell_taken(draft, one, card, relocate(draft, card, spot, quantity))
    if spot.slot and 0 < quantity < card.quantity:
        return _takes_whole(draft, one, draft.campaign.cards[card.id])
    return quantity == card.quantity


def _refuse_for_room(draft: Draft, one: Character, card: Card) -> None:
    """In the words of the limit that the card would go past."""
    before = draft.campaign
    relocate(draft, card, arrival_spot(draft, card, one.id), 1)
    require_room(draft, before, one)


def _tell_taken(draft: Draft, one: Character, card: Card, taken: Card) -> None:
    draft.revealing |= bool(card.face_down)
    tell(draft, "loot.taken", card, taken, name=one.named)


COMMANDS = (OpenLoot, TakeLoot, TakeAllLoot)
