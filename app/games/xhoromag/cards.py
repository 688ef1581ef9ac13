"""What the heroine carries: on her person, in her pockets, or in a bag."""

from collections.abc import Iterator

from app.games.xhoromag import packing
from app.games.xhoromag.gear import HANDS, Bonus, Gear, Traits, go_together, in_hand, traits_of
from app.rules.card_rules import CardRules
from app.rules.cards.moving import mint, strained, tell
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.proposal import Choice, Input, Proposal, Widget
from app.rules.status import Chip
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Measure, Place, Spot
from app.world.character import Character
from app.world.entity import Count, Title
from app.world.journal.entry import Kind
from app.world.refusal import Invalid
from app.world.text import Text

TRAITS: dict[str, tuple[str, ...]] = {
    Gear.WEAPON: ("skill", "damage"),
    Gear.ARMOUR: ("protection",),
    Gear.BAG: ("capacity",),
}
ICONS: dict[str, str] = {Gear.WEAPON: "sabre", Gear.ARMOUR: "shield", Gear.BAG: "pouch"}


class XhoromagCards(CardRules):
    places = (Place.EQUIPPED, Place.HAND, Place.BAG)
    loose = Place.HAND

    loads = staticmethod(packing.loads)

    def place_label(self, place: Place) -> Text:
        own = place in (*self.places, Place.STASH)
        return Text(f"xhoromag.place.{place}") if own else super().place_label(place)

    def slots(self, design: Design) -> tuple[Choice, ...]:
        """What has a volume is packed, unless it is being used."""
        hands = HANDS if design.kind == Gear.WEAPON else ()
        is_worn = not design.volume or design.modifiers or design.kind in (Gear.ARMOUR, Gear.BAG)
        worn = [Choice("", self.place_label(Place.EQUIPPED))] if is_worn else []
        return (*(Choice(hand, Text(f"xhoromag.{hand}")) for hand in hands), *worn)

    def spot_for(self, campaign: Campaign, one: Character, design: Design) -> Spot:
        held = in_hand(campaign, one)
        free = [hand for hand in HANDS if hand not in held]
        helps = all(go_together(one, other, design) for other in held.values())
        if design.kind == Gear.WEAPON and free and helps:
            return Spot(Place.EQUIPPED, one.id, free[0])
        if design.kind in (Gear.ARMOUR, Gear.BAG):
            return Spot(Place.EQUIPPED, one.id)
        return packing.room_for(campaign, one, design)

    def proposals(self, campaign: Campaign, one: Character, card: Card) -> Iterator[Proposal]:
        bags = packing.bags_of(campaign, one)
        for bag in bags if len(bags) > 1 and packing.bulk(campaign, card) else ():
            if bag.id not in (card.id, card.slot):
                command = packing.Pack(character=one.id, card=card.id, bag=bag.id)
                yield Proposal(command, Text("cards.put", place=bag.label), packing.RULE, "pouch")

    def fields(self, kind: str) -> tuple[Input, ...]:
        names = TRAITS.get(kind, ())
        return tuple(Input(name, Text(f"xhoromag.field.{name}"), Widget.NUMBER) for name in names)

    def facts(self, design: Design, card: Card | None) -> Iterator[Chip]:
        for name in TRAITS.get(design.kind, ()):
            yield Chip(Text(f"xhoromag.fact.{name}", n=getattr(traits_of(design), name)), "")


class Find(Deed):
    """An item as the paragraph prints it. Its numbers say what kind of thing it is."""

    type = "xhoromag.find"
    kind = Kind.EDIT

    name: Title
    volume: Measure | None = None
    skill: Bonus = 0
    damage: Bonus = 0
    protection: Bonus = 0
    capacity: Count = 0

    def run(self, draft: Draft) -> None:
        before, one, design = draft.campaign, draft.character(self.character), self._design()
        card = mint(draft, design, draft.game.cards.spot_for(before, one, design))
        fits = not strained(draft.game, before, draft.campaign, one.id)
        draft.require(fits, "xhoromag.no-room", packing.RULE, card=design.name)
        tell(draft, "card.received", card, rule=packing.RULE, name=one.named)

    def _design(self) -> Design:
        kinds = [kind for kind, names in TRAITS.items() if any(getattr(self, n) for n in names)]
        if len(kinds) > 1:
            raise Invalid("xhoromag.one-kind", field=TRAITS[kinds[1]][0])
        kind = kinds[0] if kinds else Gear.ITEM
        return Design(
            id="",
            name=self.name,
            kind=str(kind),
            icon=ICONS.get(kind, "gem"),
            volume=self.volume,
            traits=Traits(**self.model_dump(include=set(Traits.model_fields))).to_json(),
        )
