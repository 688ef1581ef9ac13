"""Putting an item into a bag, and what becomes of it when the bag leaves."""

from collections.abc import Iterator

from app.games.xhoromag.equipment import narration
from app.games.xhoromag.equipment.volume import Container, bags_of, volume_of
from app.rules.cards.moving import discard, relocate
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import STASH, Card, Place, Spot
from app.world.character import Character
from app.world.entity import Id
from app.world.journal.entry import Kind
from app.world.refusal import Invalid

RULE = "xhoromag.volume"


class Pack(Deed):
    """Puts `card` into one bag rather than another, if there is room."""

    type = "xhoromag.pack"
    kind = Kind.EDIT

    card: Id
    bag: Id
    """The card of a bag that she wears."""

    def run(self, draft: Draft) -> None:
        campaign, one = draft.campaign, draft.character(self.character)
        card = draft.find(campaign.cards, self.card)
        bag = next((bag for bag in bags_of(campaign, one) if bag.id == self.bag), None)
        if card.holder != one.id or card.id == self.bag:
            raise Invalid("invalid.choice", field="card")
        if bag is None or card in bag.contents:
            raise Invalid("invalid.choice", field="bag")
        fits, most = bag.has_room_for(volume_of(campaign, card)), f"{bag.capacity:g}"
        draft.require(fits, "no-room", RULE, name=one.named, limit=bag.label, most=most)
        packed = relocate(draft, card, Spot(Place.BAG, one.id, bag.id))
        narration.tell_packed(draft, one.named, packed, bag.label)


def keep_contents_with_bags(draft: Draft, /) -> None:
    """Even for a heroine who is marked absent, since she can still read on."""
    for one in draft.campaign.cast:
        if one.is_hero:
            _follow_departed_bags(draft, one)
            _note_bag_of_each_card(draft, one)


def _follow_departed_bags(draft: Draft, heroine: Character) -> None:
    # Ruling: a bag that is dropped or left takes its contents with it.
    for card, _ in draft.campaign.lying_at(Spot(Place.BAG, heroine.id)):
        bag = draft.campaign.cards.get(card.slot)
        if bag and bag.holder != heroine.id:
            _follow(draft, card, bag)
    # Ruling: one bag out of a stack takes what the others cannot hold.
    for stack in bags_of(draft.campaign, heroine):
        if departed := _taken_off(draft, stack):
            for card in _overflow(draft.campaign, stack):
                _follow(draft, card, departed)


def _follow(draft: Draft, card: Card, bag: Card) -> None:
    """It is dropped with the bag. If the bag goes anywhere else, it is left behind."""
    gone = discard(draft, card) if bag.place is Place.DISCARD else relocate(draft, card, STASH)
    narration.tell_gone_with_bag(draft, card, gone)


def _taken_off(draft: Draft, stack: Container) -> Card | None:
    """The bags that this command has taken off a stack of them, and out of the heroine's hands."""
    was, now = draft.before.cards.get(stack.id), draft.campaign.cards.get(stack.id)
    if not (was and now and now.quantity < was.quantity):
        return None
    new = (card for id, card in draft.campaign.cards.items() if id not in draft.before.cards)
    return next((c for c in new if c.design == now.design and c.holder != now.holder), None)


def _overflow(campaign: Campaign, bag: Container) -> Iterator[Card]:
    """What it has no room for, once it is packed again in the same order."""
    room = bag.capacity
    for card in bag.contents:
        if volume_of(campaign, card) > room:
            yield card
        else:
            room -= volume_of(campaign, card)


def _note_bag_of_each_card(draft: Draft, heroine: Character) -> None:
    """So that it stays there."""
    for bag in bags_of(draft.campaign, heroine):
        draft.put_all(card.but(slot=bag.id) for card in bag.contents if card.slot != bag.id)
