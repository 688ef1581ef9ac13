"""Where cards go: slots, the holder, the bag of real objects, and the bank."""

from collections.abc import Iterator

from app.games.aqua_somnia import avatars
from app.games.aqua_somnia.belongings import buttons, faces, limits, passing, using
from app.games.aqua_somnia.belongings.holding import INTANGIBLE
from app.games.aqua_somnia.coins import CURRENCIES
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.traits import Traits
from app.games.aqua_somnia.words import Deck, Kind, Quality, Slot
from app.rules.card_rules import CardRules, Load, Overflow
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.cards.card import Design, Place, Spot
from app.world.character import Character
from app.world.entity import parsed
from app.world.text import Text

SLOTS: dict[str, tuple[Slot, ...]] = {
    Kind.KIT: (Slot.MAJOR, Slot.MINOR),
    Kind.WEAPON: (Slot.WEAPON,),
    Kind.ARMOUR: (Slot.ARMOUR,),
    Kind.SHIELD: (Slot.SHIELD,),
    Kind.FETISH: (Slot.FETISH,),
}


class AquaSomniaCards(CardRules):
    places = (Place.EQUIPPED, Place.HAND, Place.BAG, Place.BANK)
    loose = Place.HAND
    concealed = (Place.HAND, Place.BAG, Place.BANK)
    currencies = CURRENCIES
    qualities = Quality.choices()
    deck_roles = Deck.choices()

    fields = staticmethod(faces.fields)
    facts = staticmethod(faces.facts)
    proposals = staticmethod(buttons.proposals)
    is_usable = staticmethod(using.is_usable)
    using = staticmethod(using.using)
    check_move = staticmethod(limits.check_move)
    check_banking = staticmethod(limits.check_banking)
    check_gift = staticmethod(passing.check_gift)
    may_take = staticmethod(passing.may_take)
    stash_for = staticmethod(passing.stash_for)
    pool_coins = staticmethod(passing.pool_coins)
    packed = staticmethod(avatars.packed)

    def place_label(self, place: Place) -> Text:
        own = place in (Place.HAND, Place.BAG)
        return Text(f"aqua-somnia.place.{place}") if own else super().place_label(place)

    def places_for(self, design: Design) -> tuple[Place, ...]:
        only_a_card = design.kind in INTANGIBLE
        return tuple(place for place in self.places if not (only_a_card and place is Place.BAG))

    def slots(self, design: Design) -> tuple[Choice, ...]:
        return tuple(Choice(slot.value, slot.label) for slot in SLOTS.get(design.kind, ()))

    def spot_for(self, campaign: Campaign, one: Character, design: Design) -> Spot:
        """Gear goes to a free slot, and a state sticks at once."""
        if design.kind == Kind.STATE:
            return Spot(Place.EQUIPPED, one.id)
        spots = (Spot(Place.EQUIPPED, one.id, slot.value) for slot in SLOTS.get(design.kind, ()))
        return next(
            (spot for spot in spots if not campaign.lying_at(spot)), Spot(Place.HAND, one.id)
        )

    def counters(self, design: Design) -> dict[str, int]:
        fetish = {"dice": parsed(Traits, design.traits).reserve, "damaged": 0}
        return fetish if design.kind == Kind.FETISH else {}

    def loads(self, campaign: Campaign, one: Character) -> Iterator[Load]:
        used = sum(card.quantity for card, _ in campaign.lying_at(Spot(Place.HAND, one.id)))
        label, most = self.place_label(Place.HAND), tile_of(one).holder
        yield Load(label, used, most, Place.HAND, "aqua-somnia.holder")

    def overflow(self, design: Design, spot: Spot) -> Overflow:
        if design.kind in INTANGIBLE:
            return Overflow(Place.DISCARD, Text("aqua-somnia.overflow.lost"))
        return Overflow(Place.BAG, Text("aqua-somnia.overflow.object"))
