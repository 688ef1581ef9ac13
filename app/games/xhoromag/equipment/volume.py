"""The pockets, and each bag by itself. A card in a bag has that bag's id as its slot."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from app.games.xhoromag.card_traits import Gear, traits_of
from app.games.xhoromag.equipment import narration
from app.rules.card_rules import Load
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place, Spot
from app.world.character import Character
from app.world.text import Text

RULE = "xhoromag.volume"
POCKET_VOLUME = 100
IN_POCKETS = Place.HAND
"""Of the places that every game has, the one that stands for the pockets."""


@dataclass(slots=True)
class Container:
    """The pockets, or a bag."""

    id: str
    label: Text
    capacity: float
    used: float = 0
    contents: list[Card] = field(default_factory=list)

    def has_room_for(self, volume: float) -> bool:
        return self.used + volume <= self.capacity


def volume_limits(campaign: Campaign, heroine: Character) -> Iterator[Load]:
    """Under "Équipement". Whatever would take one of them past its capacity is refused."""
    for container in (pockets_of(campaign, heroine), *bags_of(campaign, heroine)):
        yield Load(container.label, container.used, container.capacity, rule=RULE)


def pockets_of(campaign: Campaign, heroine: Character) -> Container:
    """Under "Équipement"."""
    cards = [card for card, _ in campaign.lying_at(Spot(IN_POCKETS, heroine.id))]
    used = sum(volume_of(campaign, card) for card in cards)
    return Container("", narration.POCKETS, POCKET_VOLUME, used, cards)


def bags_of(campaign: Campaign, heroine: Character) -> list[Container]:
    """Under "Équipement": each has its own volume."""
    bags = _empty_bags(campaign, heroine)
    packed = [card for card, _ in campaign.lying_at(Spot(Place.BAG, heroine.id))]
    if packed and not bags:
        bags[""] = Container("", narration.NO_BAG, 0)
    # Ruling: an item is never split between two bags.
    for card in sorted(packed, key=lambda card: card.slot not in bags):
        volume = volume_of(campaign, card)
        bag = bags.get(card.slot) or _first_with_room(list(bags.values()), volume)
        bag.used += volume
        bag.contents.append(card)
    return list(bags.values())


def spot_by_volume(campaign: Campaign, heroine: Character, item: Design) -> Spot:
    """Under "Équipement": an item without a volume is worn."""
    if not item.volume:
        return Spot(Place.EQUIPPED, heroine.id)
    # A bag comes first, so that the pockets stay free for what a bag cannot take.
    if any(bag.has_room_for(item.volume) for bag in bags_of(campaign, heroine)):
        return Spot(Place.BAG, heroine.id)
    return Spot(IN_POCKETS, heroine.id)


def volume_of(campaign: Campaign, card: Card) -> float:
    return (campaign.designs[card.design].volume or 0) * card.quantity


def _empty_bags(campaign: Campaign, heroine: Character) -> dict[str, Container]:
    bags: dict[str, Container] = {}
    names: list[str] = []
    for card, design in campaign.lying_at(Spot(Place.EQUIPPED, heroine.id)):
        if design.kind == Gear.BAG:
            names.append(design.name)
            label = narration.bag_label(design.name, names.count(design.name))
            bags[card.id] = Container(card.id, label, traits_of(design).capacity * card.quantity)
    return bags


def _first_with_room(bags: list[Container], volume: float) -> Container:
    """If none has any, the last is overfilled."""
    return next((bag for bag in bags if bag.has_room_for(volume)), bags[-1])
