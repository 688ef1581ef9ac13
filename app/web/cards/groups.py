"""The cards that lie in one place, in the order in which they are shown."""

from dataclasses import dataclass

from app.cached import cached_property
from app.referee.view.seat_view import View
from app.rules.card_rules import Load
from app.web.cards.search import words_on_cards
from app.world.cards.card import Card, Design, Place, Spot
from app.world.character import Character
from app.world.text import Text, Words
from app.world.user_input.search import alphabetical, matches

Held = tuple[Card, Design]
PLACE_ICONS = {Place.EQUIPPED: "shield", Place.BAG: "pouch", Place.BANK: "lock"}


@dataclass(frozen=True)
class CardGroup:
    view: View
    spot: Spot
    limit: Load | None = None

    @property
    def key(self) -> str:
        """What names it in an address."""
        return f"{self.spot.place}-{self.spot.holder}"

    @property
    def label(self) -> Text:
        return self.view.game.cards.place_label(self.spot.place)

    @property
    def icon(self) -> str:
        return PLACE_ICONS.get(self.spot.place, "cards")

    @property
    def title(self) -> Words:
        """With whose it is."""
        campaign, holder = self.view.campaign, self.spot.holder
        owner = campaign.characters.get(holder) or campaign.piles.get(holder)
        if owner is None:
            return self.label
        if self.spot.place in (Place.DECK, Place.SHOP):
            return owner.name
        return Text("cards.place-of", place=self.label, name=owner.name)

    @cached_property
    def held(self) -> list[Held]:
        held = self.view.campaign.lying_at(self.spot)
        if self.spot.place in (Place.STASH, Place.DISCARD):
            return sorted(held, key=lambda each: (each[0].moved, each[0].id), reverse=True)
        if self.spot.place in (Place.DECK, Place.SHOP, Place.BANK):
            return sorted(held, key=lambda each: alphabetical(each[1].name))
        return sorted(held, key=lambda each: (not each[0].slot, each[0].slot))

    @property
    def size(self) -> int:
        return sum(card.quantity for card, _ in self.held)

    @property
    def free(self) -> int:
        return max(0, int(self.limit.most - self.limit.used)) if self.limit else 0

    def matching(self, query: str, lang: str) -> list[Held]:
        words_on = words_on_cards(self.view.game, lang)
        return [(card, design) for card, design in self.held if matches(query, words_on(design))]

    def slot_label(self, card: Card, design: Design) -> Words:
        slots = self.view.game.cards.slots(design) if card.slot else ()
        return next((slot.label for slot in slots if slot.value == card.slot), "")


@dataclass(frozen=True, slots=True)
class Belongings:
    """What a seat may see of one character's."""

    carried: list[CardGroup]
    bank: CardGroup | None
    gauges: list[Load]
    """The limits that are not one place's slots."""
    has_purse: bool


def belongings(view: View, one: Character) -> Belongings:
    rules, is_own = view.game.cards, view.controls(one.id)
    if view.veils(one):
        return Belongings([], None, [], False)
    loads = list(rules.loads(view.campaign, one))
    limits = {load.place: load for load in loads}
    groups = {
        place: CardGroup(view, Spot(place, one.id), limits.get(place))
        for place in rules.places
        if is_own or place not in rules.concealed
    }
    bank = groups.pop(Place.BANK, None)
    # A place with few slots is where the choices are, so it comes first.
    carried = sorted(groups.values(), key=lambda group: not group.limit)
    gauges = [load for load in loads if load.place is None and is_own]
    return Belongings(carried, bank, gauges, bool(rules.currencies) and (is_own or one.is_hero))


def group_at(view: View, place: str, holder: str = "") -> CardGroup:
    return CardGroup(view, Spot(Place(place), holder))


def group_named(view: View, key: str) -> CardGroup | None:
    """None for a key that names no place which the seat knows of."""
    place, _, holder = key.partition("-")
    campaign = view.campaign
    if holder in campaign.characters:
        places = view.game.cards.places
    elif pile := campaign.piles.get(holder):
        places = (pile.stock.place, Place.DISCARD)
    else:
        places = () if holder else (Place.STASH, Place.DISCARD)
    return group_at(view, place, holder) if place in places else None
