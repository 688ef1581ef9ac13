"""The GM's side of a chest: what it holds, its lock and its lid."""

from typing import Annotated

from pydantic import Field

from app.referee.commands.cards.handling import Quantity, pile_of
from app.referee.commands.cards.making import design_named
from app.referee.commands.maps.working_scene import log_quietly
from app.rules.book.library import Stack
from app.rules.cards.money import check_coins, credit
from app.rules.cards.moving import relocate, size_of
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.features.chests import inside, stock_chest, stock_from_deck
from app.rules.features.placing import find_feature
from app.rules.game import game_of
from app.world.cards.card import PileKind
from app.world.cards.purse import Coins
from app.world.entity import Id, Json
from app.world.feature import Feature, FeatureKind
from app.world.refusal import Conflict
from app.world.text import Text


class _OnChest(Command):
    chest: Id
    """A feature of kind `chest`."""

    def _edited(self, draft: Draft) -> Feature:
        chest = find_feature(draft, self.chest, FeatureKind.CHEST)
        log_quietly(draft, Text("feature.edited", name=chest.named))
        return chest


class StockChest(_OnChest):
    """Puts new copies of a card in a chest."""

    type = "chest.stock"

    source: Id = ""
    """A design of the library."""
    design: Json | None = None
    """The fields of a whole `Design`, instead of a `source`."""
    quantity: Quantity = 1

    def run(self, draft: Draft) -> None:
        design = design_named(draft, self.source, self.design)
        stock_chest(draft, self._edited(draft), [Stack(design=design, quantity=self.quantity)])


class DrawIntoChest(_OnChest):
    """Draws cards from a deck into a chest. Players count them in the deck until it is opened."""

    type = "chest.draw"

    pile: Id
    count: Annotated[int, Field(ge=1, le=20)] = 1

    def run(self, draft: Draft) -> None:
        deck = pile_of(draft, self.pile, PileKind.DECK)
        if 0 < (left := size_of(draft.campaign, deck)) < self.count:
            raise Conflict("too-few-cards", field="count", n=left)
        stock_from_deck(draft, self._edited(draft), deck, self.count)


class RemoveFromChest(_OnChest):
    """Takes a card out of a chest, unseen. It goes back to its deck, or else out of the game."""

    type = "chest.remove"

    card: Id

    def run(self, draft: Draft) -> None:
        chest, card = self._edited(draft), draft.campaign.cards.get(self.card)
        if card is None or card.spot != inside(chest):
            raise Conflict("card-gone")
        if deck := draft.campaign.piles.get(card.deck):
            relocate(draft, card, deck.stock)
        else:
            draft.remove(card)


class EditChest(_OnChest):
    """Changes the fields given of a chest. Locking it shuts it, and opening it unlocks it."""

    type = "chest.edit"

    locked: bool | None = None
    opened: bool | None = None
    """While it is open and in their sight, players see what it holds."""
    coins: Coins = Field(default_factory=dict)
    """What it is to hold of each currency that is named."""

    def run(self, draft: Draft) -> None:
        chest = self._edited(draft)
        if self.locked is not None:
            chest = chest.but(locked=self.locked, opened=chest.opened and not self.locked)
        if self.opened is not None:
            chest = chest.but(opened=self.opened, locked=chest.locked and not self.opened)
        draft.put(chest)
        if self.coins:
            check_coins(game_of(draft), dict.fromkeys(self.coins, 1))
            purse = draft.campaign.purse(chest.id)
            credit(draft, purse, {id: n - purse.coins.get(id, 0) for id, n in self.coins.items()})


COMMANDS = (StockChest, DrawIntoChest, RemoveFromChest, EditChest)
