"""Piles as wholes, and what is done with a deck: shuffling, drawing and dealing."""

from typing import Annotated

from pydantic import Field

from app.referee.commands.bin import move_to_bin
from app.referee.commands.cards.handling import Quantity, own_character, pile_of
from app.referee.commands.cards.making import checked_design
from app.rules.book.library import ReadyPile, Stack
from app.rules.cards.moving import apparent_size, draw_and_tell, relocate, size_of
from app.rules.cards.ready_copies import add_pile
from app.rules.command import Access, Command, Doer
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.proposal import label_of
from app.world import limits
from app.world.cards.card import Pile, PileKind, Place
from app.world.entity import Id, Json, Model, Title
from app.world.journal.entry import Kind
from app.world.line import GM, Line, Style
from app.world.refusal import Conflict, Forbidden
from app.world.text import Text


class NewStack(Model):
    design: Json
    quantity: Quantity = 1

    def checked(self, draft: Draft) -> Stack:
        design = checked_design(game_of(draft), draft.campaign, {**self.design, "id": ""})
        return Stack(design=design, quantity=self.quantity)


class CreatePile(Command):
    """Makes a deck or a shop. A deck has no stored order: each draw is at random among what is
    left.
    """

    type = "pile.create"

    name: Title
    pile_kind: PileKind = PileKind.DECK
    role: Id = ""
    """What the game's rules draw from it for."""
    hidden: bool = False
    stacks: Annotated[tuple[NewStack, ...], Field(max_length=200)] = ()
    """The cards that it starts with."""

    def run(self, draft: Draft) -> None:
        stacks = tuple(stack.checked(draft) for stack in self.stacks)
        ready = ReadyPile(name=self.name, kind=self.pile_kind, role=self.role, stacks=stacks)
        _put_pile(draft, add_pile(draft, ready).but(hidden=self.hidden))
        draft.note(Text("prepare.prepared", name=self.name), icon="cards", secret=True)


class EditPile(Command):
    """Changes the fields given of a deck or a shop."""

    type = "pile.edit"

    pile: Id
    name: Title | None = None
    role: Id | None = None
    hidden: bool | None = None
    open: bool | None = None
    """Players may draw from the deck."""
    buyback: Annotated[int, Field(ge=0, le=100)] | None = None
    """The percentage of a card's price that the shop pays for it."""

    def run(self, draft: Draft) -> None:
        before = pile_of(draft, self.pile)
        pile = before.but(**self.model_dump(exclude={"override", "pile"}, exclude_none=True))
        _put_pile(draft, pile)
        if before.hidden and not pile.hidden:
            draft.note(Text(f"pile.shown.{pile.kind}", name=pile.name), icon="cards")
        else:
            draft.say(Line(Text("prepare.edited", name=pile.name), Style.QUIET, audience=(GM,)))


class DeletePile(Command):
    """Deletes a deck or a shop, with the cards and the coins in it, and its discards.

    The other cards drawn from it stay where they are.
    """

    type = "pile.delete"

    pile: Id

    def run(self, draft: Draft) -> None:
        pile = pile_of(draft, self.pile)
        move_to_bin(draft, pile.name, pile, *draft.campaign.belongings(pile.id))
        draft.note(Text("prepare.deleted", name=pile.name), icon="trash", secret=True)


class Shuffle(Command):
    """Puts a deck's discards back in it."""

    type = "deck.shuffle"

    pile: Id
    recall: bool = False
    """Every other card drawn from it goes back too."""

    def run(self, draft: Draft) -> None:
        deck = pile_of(draft, self.pile, PileKind.DECK)
        for card in draft.campaign.cards.values():
            out = card.place is Place.DISCARD or (self.recall and card.place is not Place.DECK)
            if card.deck == deck.id and out:
                relocate(draft, card, deck.stock)
        told = Text("deck.shuffled", name=deck.name, n=apparent_size(draft.campaign, deck))
        draft.note(told, icon="cards", secret=deck.hidden)


class Deal(Command):
    """Deals `count` cards to each character in turn or, with none, to the stash."""

    type = "deck.deal"
    kind = Kind.ACTION

    pile: Id
    characters: Annotated[tuple[Id, ...], Field(max_length=limits.CAST)] = ()
    count: Annotated[int, Field(ge=1, le=20)] = 1
    face_down: bool = False

    def run(self, draft: Draft) -> None:
        deck, hands = (
            pile_of(draft, self.pile, PileKind.DECK),
            [*dict.fromkeys(self.characters)] or [""],
        )
        if 0 < (left := size_of(draft.campaign, deck)) < self.count * len(hands):
            raise Conflict("too-few-cards", field="count", n=left)
        for holder in hands * self.count:
            draw_and_tell(draft, deck, holder, self.face_down)


class DrawCard(Command):
    """A player's own draw, from a deck that the GM has left open."""

    type = "deck.draw"
    kind = Kind.ACTION
    access = Access.PLAYER

    pile: Id
    character: Id

    def doers(self, draft: Draft) -> list[Doer]:
        return [Doer(own_character(draft, self.character).id, takes_turn=False)]

    def run(self, draft: Draft) -> None:
        deck = pile_of(draft, self.pile, PileKind.DECK)
        if not (deck.open or draft.seat.is_gm):
            raise Forbidden("deck-closed", name=deck.name)
        draw_and_tell(draft, deck, own_character(draft, self.character).id)


def _put_pile(draft: Draft, pile: Pile) -> None:
    if pile.role:
        label_of(
            game_of(draft).cards.deck_roles if pile.kind is PileKind.DECK else (), pile.role, "role"
        )
    draft.put(pile)


COMMANDS = (CreatePile, EditPile, DeletePile, Shuffle, Deal, DrawCard)
