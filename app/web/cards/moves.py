"""What a seat can do with one card. Each move is tried first, for its cost or its refusal."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from app.cached import cached_property
from app.referee.commands.cards.making import ApproveCard
from app.referee.commands.cards.moving import DiscardCard, MoveCard, TurnCard
from app.referee.commands.cards.shops import BuyCard, SellCard
from app.referee.commands.cards.using import UseCard
from app.referee.offers import card_proposals, for_seat
from app.referee.view.seat_view import View
from app.rules.cards.aiming import AimedCard
from app.rules.command import Command
from app.rules.proposal import Input, Proposal, Rank, Widget
from app.web.cards.costs import with_cost, with_price
from app.web.cards.groups import group_at
from app.web.cards.menu import Menu, MoveGroup
from app.web.page.buttons import Button, button, fitted
from app.web.page.focus import Filled
from app.world.cards.card import Card, Design, PileKind, Place
from app.world.character import Character
from app.world.refusal import NoRoom, WouldLose
from app.world.seats.seat import Role
from app.world.text import Text, Words

QUANTITY = Input("quantity", Text("table.how-many"), Widget.NUMBER)


@dataclass(frozen=True)
class Moves:
    view: View
    card: Card
    actor: Character | None
    """Who would buy it or take it."""
    filled: Filled
    target: Character | None = None
    """The one that the page is aiming at."""

    @property
    def design(self) -> Design:
        return self.view.campaign.designs[self.card.design]

    @property
    def holder(self) -> Character | None:
        return self.view.campaign.characters.get(self.card.holder)

    @property
    def awaited_by(self) -> Character | None:
        return self.view.campaign.characters.get(self.card.waits_for or "")

    @property
    def is_own(self) -> bool:
        return self.view.controls(self.card.holder)

    @property
    def quantity(self) -> int:
        """A whole stack moves, but one card is bought."""
        return 1 if self.card.place is Place.SHOP else max(1, self.card.quantity)

    @cached_property
    def menu(self) -> Menu:
        return Menu([] if self.view.seat.role is Role.SPECTATOR else list(self._groups()))

    @cached_property
    def actions(self) -> list[Button]:
        view, holder = self.view, self.holder
        if not (holder and self.is_own):
            return []
        proposals = view.game.cards.actions(view.campaign, holder, self.card, self.target)
        return [button(view, for_seat(view, each)) for each in proposals]

    @property
    def catchable(self) -> list[Character]:
        """For a card with an area and no map to aim it on: those who can be ticked."""
        campaign, rules = self.view.campaign, self.view.game.cards
        if not (self.holder and self.is_own and rules.is_usable(campaign, self.design)):
            return []
        use = UseCard(card=self.card.id)
        deed = rules.using(campaign, self.card, self.holder.id) or use
        if (
            not isinstance(deed, AimedCard)
            or not use.delivery(campaign)
            or use.is_aimable(campaign)
        ):
            return []
        return [one for one in campaign.met if not one.absent]

    @property
    def forms(self) -> dict[str, Proposal]:
        """The game's own that need filling in, by the subject of their drawer."""
        return {key: each for key, each in self._proposals.items() if _asks(each)}

    @cached_property
    def _proposals(self) -> dict[str, Proposal]:
        proposals = card_proposals(self.view, self.card) if self.is_own else ()
        found, count = {}, Counter[str]()
        for each in proposals:
            count[type := each.command.type] += 1
            found[f"{self.card.id}~{type}~{count[type]}"] = each
        return found

    def _groups(self) -> Iterator[MoveGroup]:
        if self.card.waits_for and not self.view.controls(self.card.waits_for):
            return
        is_free = self.is_own or self.card.place is Place.STASH
        if self.card.noted and self.view.seat.is_gm:
            yield MoveGroup([self._move(ApproveCard(**self._it), Text("cards.approve"), "quill")])
        if self.holder and self.is_own:
            own = (button(self.view, p) for p in self._proposals.values() if not _asks(p))
            yield MoveGroup([*self._uses([self.holder]), *own, *self._arrangements()])
            others = () if self.design.area else self._others  # An area is aimed instead.
            yield MoveGroup(list(self._uses(others)), Text("cards.use-on"), folded=True)
            yield MoveGroup(list(self._sales()), Text("cards.sell-to"))
        elif self.actor and self.card.place is Place.SHOP:
            buy = BuyCard(**self._it, character=self.actor.id)
            yield self._getting(buy, Text("cards.buy", name=self.actor.name), "coin")
        elif self.actor and is_free:
            take = MoveCard(**self._it, character=self.actor.id)
            yield self._getting(take, Text("cards.take", name=self.actor.name), "down")
        if is_free and self.view.game.solo:
            yield MoveGroup(list(self._discarding()))
        elif is_free:
            heroes = [one for one in self._others if one.is_hero]
            rest = [one for one in self._others if not one.is_hero]
            yield MoveGroup(list(self._gifts(heroes)), Text("cards.give-to"))
            yield MoveGroup(list(self._gifts(rest)), Text("cards.give-to-others"), folded=True)
            yield MoveGroup(list(self._pilings()), Text("cards.put-into"), folded=True)
            yield MoveGroup(list(self._partings()))

    @property
    def _it(self) -> dict[str, Any]:
        return {"card": self.card.id, "moved": self.card.moved}

    @property
    def _others(self) -> list[Character]:
        return [one for one in self.view.campaign.met if one.id != self.card.holder]

    def _move(self, command: Command, label: Words, icon: str) -> Button:
        counted = self.card.quantity > 1 and "quantity" in type(command).model_fields
        command = command.but(quantity=self.quantity) if counted else command
        proposal = Proposal(command, Text("plain", text=label), icon=icon)
        return with_price(with_cost(button(self.view, proposal, self.filled, [QUANTITY] * counted)))

    def _getting(self, command: BuyCard | MoveCard, label: Text, icon: str) -> MoveGroup:
        """With the game's way out beside it, unless that destroys the card: that takes two taps."""
        plain = self._move(command, label, icon)
        if not isinstance(full := plain.offer.refusal, NoRoom) or isinstance(full, WouldLose):
            return MoveGroup([plain])
        return MoveGroup([plain, self._move(command.but(overflow=True), full.remedy, icon)])

    def _uses(self, targets: Iterable[Character]) -> Iterator[Button]:
        rules, campaign = self.view.game.cards, self.view.campaign
        if self.card.place is Place.BANK or not rules.is_usable(campaign, self.design):
            return
        if self.actions and rules.using(campaign, self.card, self.card.holder):
            return  # It stands for one of the actions, which have their own buttons.
        for one in targets:
            if one is self.holder:
                yield self._move(UseCard(**self._it), Text("cards.use"), "star")
            else:
                yield self._move(UseCard(**self._it, target=one.id), one.name, one.icon)

    def _arrangements(self) -> Iterator[Button]:
        rules, card = self.view.game.cards, self.card
        slots = tuple(rules.slots(self.design)) if Place.EQUIPPED in rules.places else ()
        for slot in slots:
            if (card.place, card.slot) != (Place.EQUIPPED, slot.value):
                equip = MoveCard(**self._it, place=Place.EQUIPPED, slot=str(slot.value))
                label = Text("cards.equip-as", slot=slot.label) if slot.value or slots[1:] else None
                yield self._move(equip, label or Text("cards.equip"), "shield")
        for place in rules.places_for(self.design):
            if place not in (Place.EQUIPPED, card.place):
                to = group_at(self.view, place, card.holder)
                label = Text("cards.put", place=to.label)
                yield self._move(MoveCard(**self._it, place=place), label, to.icon)

    def _sales(self) -> Iterator[Button]:
        for pile in self.view.campaign.piles.values():
            if pile.kind is PileKind.SHOP and pile.buyback and not pile.hidden:
                yield self._move(SellCard(**self._it, pile=pile.id), pile.name, "shop")

    def _gifts(self, receivers: Iterable[Character]) -> Iterator[Button]:
        takes = self.holder is None and self.card.place is not Place.SHOP
        for one in receivers:
            if not (takes and one == self.actor):
                yield self._move(MoveCard(**self._it, character=one.id), one.name, one.icon)

    def _pilings(self) -> Iterator[Button]:
        for pile in self.view.campaign.piles.values() if self.view.seat.is_gm else ():
            if pile.stock != self.card.spot:
                icon = "shop" if pile.kind is PileKind.SHOP else "cards"
                yield self._move(MoveCard(**self._it, pile=pile.id), pile.name, icon)

    def _partings(self) -> Iterator[Button]:
        card = self.card
        if card.place is not Place.STASH:
            yield self._move(MoveCard(**self._it, place=Place.STASH), Text("cards.stash"), "chest")
        if self.is_own and card.place not in (Place.EQUIPPED, Place.DECK, Place.SHOP):
            turn = TurnCard(**self._it, face_down=not card.face_down)
            label = Text("cards.turn-up") if card.face_down else Text("cards.turn-down")
            yield self._move(turn, label, "eye" if card.face_down else "hidden")
        yield from self._discarding()

    def _discarding(self) -> Iterator[Button]:
        if self.card.place is not Place.DISCARD:
            yield self._move(DiscardCard(**self._it), Text("cards.discard"), "trash")


def moves_for(
    view: View, id: str, actor: Character | None, filled: Filled, target: Character | None = None
) -> Moves | None:
    card = view.campaign.cards.get(id)
    return Moves(view, card, actor, filled, target) if card else None


def form_about(view: View, subject: str, filled: Filled) -> Button | None:
    """One of `Moves.forms`, as it is filled in."""
    moves = moves_for(view, subject.partition("~")[0], None, ())
    proposal = moves.forms.get(subject) if moves else None
    return fitted(view, proposal, filled) if proposal else None


def _asks(proposal: Proposal) -> bool:
    return bool(proposal.inputs) or proposal.rank is Rank.FORM
