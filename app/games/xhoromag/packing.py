"""Volume: the pockets, and each bag by itself. A card in a bag has that bag's id as its slot."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from app.games.xhoromag.gear import Gear, traits_of
from app.rules.card_rules import Load
from app.rules.cards.moving import discard, relocate, tell
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import STASH, Card, Design, Place, Spot
from app.world.character import Character
from app.world.entity import Id
from app.world.journal.entry import Kind
from app.world.refusal import Invalid
from app.world.text import Text

POCKETS = 100
RULE = "xhoromag.volume"


def bulk(campaign: Campaign, card: Card) -> float:
    return (campaign.designs[card.design].volume or 0) * card.quantity


@dataclass(slots=True)
class Bag:
    id: str
    label: Text
    capacity: float
    used: float = 0
    contents: list[Card] = field(default_factory=list)

    def takes(self, volume: float) -> bool:
        return self.used + volume <= self.capacity


def bags_of(campaign: Campaign, one: Character) -> list[Bag]:
    """What is in no bag yet goes into the first that has room, or else strains the last."""
    bags = _empty_bags(campaign, one)
    packed = [card for card, _ in campaign.lying_at(Spot(Place.BAG, one.id))]
    if packed and not bags:
        bags[""] = Bag("", Text("xhoromag.no-bag"), 0)
    for card in sorted(packed, key=lambda card: card.slot not in bags):
        volume, every = bulk(campaign, card), list(bags.values())
        bag = bags.get(card.slot) or next((b for b in every if b.takes(volume)), every[-1])
        bag.used += volume
        bag.contents.append(card)
    return list(bags.values())


def _empty_bags(campaign: Campaign, one: Character) -> dict[str, Bag]:
    bags: dict[str, Bag] = {}
    names: list[str] = []
    for card, design in campaign.lying_at(Spot(Place.EQUIPPED, one.id)):
        if design.kind == Gear.BAG:
            names.append(design.name)
            nth = names.count(design.name)
            label = Text("plain", text=design.name if nth == 1 else f"{design.name} {nth}")
            bags[card.id] = Bag(card.id, label, traits_of(design).capacity * card.quantity)
    return bags


def pockets_of(campaign: Campaign, one: Character) -> Bag:
    cards = [card for card, _ in campaign.lying_at(Spot(Place.HAND, one.id))]
    used = sum(bulk(campaign, card) for card in cards)
    return Bag("", Text("xhoromag.place.hand"), POCKETS, used, cards)


def loads(campaign: Campaign, one: Character) -> Iterator[Load]:
    for bag in (pockets_of(campaign, one), *bags_of(campaign, one)) if one.is_hero else ():
        yield Load(bag.label, bag.used, bag.capacity, rule=RULE)


def room_for(campaign: Campaign, one: Character, design: Design) -> Spot:
    """A bag if one has room, so that the pockets stay free for what a bag cannot take."""
    if not design.volume:
        return Spot(Place.EQUIPPED, one.id)
    in_a_bag = any(bag.takes(design.volume) for bag in bags_of(campaign, one))
    return Spot(Place.BAG if in_a_bag else Place.HAND, one.id)


def follow_bags(draft: Draft, one: Character) -> None:
    """What is in a bag is dropped with it. If the bag goes anywhere else, it is left behind."""
    for card, _ in draft.campaign.lying_at(Spot(Place.BAG, one.id)):
        bag = draft.campaign.cards.get(card.slot)
        if bag and bag.holder != one.id:
            _follow(draft, card, bag)
    for stack in bags_of(draft.campaign, one):
        if parted := _parted_from(draft, stack):
            for card in _overflow(draft.campaign, stack):
                _follow(draft, card, parted)


def _follow(draft: Draft, card: Card, bag: Card) -> None:
    gone = discard(draft, card) if bag.place is Place.DISCARD else relocate(draft, card, STASH)
    tell(draft, "xhoromag.gone-with-bag", card, gone, rule=RULE)


def _parted_from(draft: Draft, stack: Bag) -> Card | None:
    """The bags that this command has taken off a stack of them, and out of the heroine's hands."""
    was, now = draft.before.cards.get(stack.id), draft.campaign.cards.get(stack.id)
    if not (was and now and now.quantity < was.quantity):
        return None
    new = (card for id, card in draft.campaign.cards.items() if id not in draft.before.cards)
    return next((c for c in new if c.design == now.design and c.holder != now.holder), None)


def _overflow(campaign: Campaign, bag: Bag) -> Iterator[Card]:
    """What it has no room for, once it is packed again in the same order."""
    room = bag.capacity
    for card in bag.contents:
        if bulk(campaign, card) > room:
            yield card
        else:
            room -= bulk(campaign, card)


def settle_bags(draft: Draft, one: Character) -> None:
    """Notes which bag each card went into, so that it stays there."""
    for bag in bags_of(draft.campaign, one):
        draft.put_all(card.but(slot=bag.id) for card in bag.contents if card.slot != bag.id)


class Pack(Deed):
    """Puts a card into one bag rather than another."""

    type = "xhoromag.pack"
    kind = Kind.EDIT

    card: Id
    bag: Id

    def run(self, draft: Draft) -> None:
        campaign, one = draft.campaign, draft.character(self.character)
        card = draft.find(campaign.cards, self.card)
        bag = next((bag for bag in bags_of(campaign, one) if bag.id == self.bag), None)
        if card.holder != one.id or card.id == self.bag:
            raise Invalid("invalid.choice", field="card")
        if bag is None or card in bag.contents:
            raise Invalid("invalid.choice", field="bag")
        fits, most = bag.takes(bulk(campaign, card)), f"{bag.capacity:g}"
        draft.require(fits, "no-room", RULE, name=one.named, limit=bag.label, most=most)
        packed = relocate(draft, card, Spot(Place.BAG, one.id, bag.id))
        tell(draft, "card.put", packed, rule=RULE, name=one.named, place=bag.label)
