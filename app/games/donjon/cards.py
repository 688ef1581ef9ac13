"""What Donjon says about cards: each one counts towards a limit, and using one is an action."""

from collections.abc import Iterator

from app.games.donjon.care import Use
from app.games.donjon.classes import RULE as CLASSES
from app.games.donjon.classes import Allow, objection
from app.games.donjon.dice import formula
from app.games.donjon.encumbrance import load_of
from app.games.donjon.gear import Bulk, Held, Kind, traits_of
from app.games.donjon.profile import profile
from app.games.donjon.spells import Cast
from app.games.donjon.words import Target, choices
from app.rules.card_rules import CardRules, Currency, Load, Overflow
from app.rules.command import Command
from app.rules.proposal import Choice, Input, Proposal, Widget
from app.rules.status import Chip
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place, Spot
from app.world.character import Character
from app.world.text import Text

WORN_ALONE = (Kind.ARMOUR, Kind.SHIELD)
WIDGETS = {
    Widget.TEXT: "damage healing",
    Widget.NUMBER: "range min_force armour_class protection resist",
    Widget.SWITCH: "two_handed edged simple permanent halved",
    Widget.ONE_OF: "bulk",
}
INPUTS = {
    name: Input(name, Text(f"donjon.trait.{name}"), widget, choices(Bulk) if name == "bulk" else ())
    for widget, names in WIDGETS.items()
    for name in names.split()
}
FIELDS: dict[str, str] = {
    Kind.WEAPON: "damage range min_force two_handed edged simple",
    Kind.ARMOUR: "armour_class bulk",
    Kind.SHIELD: "protection bulk",
    Kind.GEAR: "protection",
    Kind.SPELL: "damage healing range resist halved permanent",
    Kind.POTION: "healing",
    Kind.ITEM: "range",
}


class DonjonCards(CardRules):
    currencies = (Currency("gold", Text("donjon.gold")),)

    def slots(self, design: Design) -> tuple[Choice, ...]:
        if design.kind in WORN_ALONE:
            return choices([Kind(design.kind)])
        return () if design.kind in (Kind.SPELL, Kind.POTION) else super().slots(design)

    def spot_for(self, campaign: Campaign, one: Character, design: Design) -> Spot:
        """In use at once, unless its place is taken."""
        spots = (Spot(Place.EQUIPPED, one.id, str(slot.value)) for slot in self.slots(design))
        free = (spot for spot in spots if not (spot.slot and campaign.lying_at(spot)))
        bag = Spot(Place.BAG, one.id)
        return bag if design.kind == Kind.ITEM else next(free, bag)

    def loads(self, campaign: Campaign, one: Character) -> Iterator[Load]:
        return filter(None, [load_of(profile(campaign, one))])

    def overflow(self, design: Design, spot: Spot) -> Overflow:
        return Overflow(Place.BAG, Text("donjon.overflow"))

    def using(self, campaign: Campaign, card: Card, target: str) -> Command:
        deed = Cast if campaign.designs[card.design].kind == Kind.SPELL else Use
        return deed(character=card.holder, card=card.id, target=target)

    def is_usable(self, design: Design) -> bool:
        return design.kind in (Kind.SPELL, Kind.POTION) or super().is_usable(design)

    def proposals(self, campaign: Campaign, one: Character, card: Card) -> Iterator[Proposal]:
        if card.quantity and (
            why := objection(profile(campaign, one), Held(card, campaign.designs[card.design]))
        ):
            allow = Allow(character=one.id, card=card.id)
            yield Proposal(allow, Text("donjon.do.allow"), CLASSES, "key", hint=why)

    def fields(self, kind: str) -> tuple[Input, ...]:
        return tuple(INPUTS[name] for name in FIELDS.get(kind, "").split())

    def facts(self, design: Design, card: Card | None) -> Iterator[Chip]:
        traits = traits_of(design)
        for name in FIELDS.get(design.kind, "").split():
            value = getattr(traits, name)
            if name == "bulk":
                yield Chip(traits.bulk.label, "")
            elif name == "permanent" and not value:
                yield Chip(Text("donjon.fact.single-use"), "")
            elif name == "protection" and value:
                yield Chip(Text("cards.modifier", what=Target.PROTECTION.label, n=value), "")
            elif value:
                shown = str(formula(value)) if isinstance(value, str) else int(value)
                yield Chip(Text(f"donjon.fact.{name}", n=shown), "")
