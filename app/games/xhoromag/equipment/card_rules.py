"""What the gamebook says about cards: their fields, their faces, and where they can go."""

from collections.abc import Iterator

from app.games.xhoromag.buttons import INPUTS
from app.games.xhoromag.card_traits import TRAITS_OF_KIND, Gear, Traits, traits_of
from app.games.xhoromag.equipment.packing import Pack
from app.games.xhoromag.equipment.volume import (
    IN_POCKETS,
    bags_of,
    spot_by_volume,
    volume_limits,
    volume_of,
)
from app.games.xhoromag.special_skills.two_weapons import can_wield_together
from app.games.xhoromag.weapons import HANDS, weapons_in_hand
from app.rules.book.labels import choices
from app.rules.card_rules import CardRules, Load
from app.rules.proposal import Choice, Input, Proposal
from app.rules.status import Chip
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place, Spot
from app.world.character import Character
from app.world.text import Text

RULE = "xhoromag.volume"


class XhoromagCards(CardRules):
    kinds = choices(Gear)
    traits = Traits
    places = (Place.EQUIPPED, IN_POCKETS, Place.BAG)
    loose = IN_POCKETS

    def place_label(self, place: Place) -> Text:
        own = place in (*self.places, Place.STASH)
        return Text(f"xhoromag.place.{place}") if own else super().place_label(place)

    def slots(self, design: Design) -> tuple[Choice, ...]:
        # Ruling: a weapon in hand, an armour that is worn and a bag in use take no room.
        hands = HANDS if design.kind == Gear.WEAPON else ()
        is_worn = not design.volume or design.modifiers or design.kind in (Gear.ARMOUR, Gear.BAG)
        worn = [Choice("", self.place_label(Place.EQUIPPED))] if is_worn else []
        return (*(Choice(hand, Text(f"xhoromag.{hand}")) for hand in hands), *worn)

    def spot_for(self, campaign: Campaign, one: Character, design: Design) -> Spot:
        held = weapons_in_hand(campaign, one)
        free = [hand for hand in HANDS if hand not in held]
        helps = all(can_wield_together(one, other, design) for other in held.values())
        if design.kind == Gear.WEAPON and free and helps:
            return Spot(Place.EQUIPPED, one.id, free[0])
        if design.kind in (Gear.ARMOUR, Gear.BAG):
            return Spot(Place.EQUIPPED, one.id)
        return spot_by_volume(campaign, one, design)

    def loads(self, campaign: Campaign, one: Character) -> Iterator[Load]:
        if one.is_hero:
            yield from volume_limits(campaign, one)

    def proposals(self, campaign: Campaign, one: Character, card: Card) -> Iterator[Proposal]:
        bags = bags_of(campaign, one)
        if len(bags) > 1 and volume_of(campaign, card):
            for bag in (bag for bag in bags if bag.id not in (card.id, card.slot)):
                command = Pack(character=one.id, card=card.id, bag=bag.id)
                yield Proposal(command, Text("cards.put", place=bag.label), RULE, "pouch")

    def fields(self, campaign: Campaign, design: Design) -> tuple[Input, ...]:
        return tuple(map(INPUTS.number, TRAITS_OF_KIND.get(design.kind, ())))

    def facts(self, campaign: Campaign, design: Design, card: Card | None) -> Iterator[Chip]:
        for name in TRAITS_OF_KIND.get(design.kind, ()):
            yield Chip(Text(f"xhoromag.fact.{name}", n=getattr(traits_of(design), name)), "")
