"""What Donjon says about cards: each one counts towards a limit, and using one is an action."""

from collections.abc import Iterator

from app.games.donjon.actions.cast import Cast
from app.games.donjon.card_traits import Bulk, CardKind, HeldCard, Traits, traits_of
from app.games.donjon.care.potion import Use
from app.games.donjon.characters.classes import is_armour
from app.games.donjon.characters.forbidden_cards import Allow, why_forbidden
from app.games.donjon.characters.profile import profile
from app.games.donjon.dice import formula
from app.games.donjon.effects import ModifierTarget, modifier_text
from app.games.donjon.encumbrance.limit import load_of
from app.games.donjon.turns.action import take_action
from app.rules.book.labels import choices
from app.rules.card_rules import CardRules, Currency, Load, Overflow
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.proposal import Choice, Fields, Input, Proposal
from app.rules.status import Chip
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place, Spot
from app.world.character import Character
from app.world.entity import Json
from app.world.refusal import Invalid
from app.world.text import Text

TRAIT = Fields("donjon.trait")
DAMAGE, HEALING = TRAIT.text("damage"), TRAIT.text("healing")
RANGE, PROTECTION = TRAIT.number("range"), TRAIT.number("protection")
BULK = TRAIT.one_of("bulk", choices(Bulk))
TRAITS_BY_KIND: dict[str, tuple[Input, ...]] = {
    CardKind.WEAPON: (
        DAMAGE,
        RANGE,
        TRAIT.number("min_force"),
        TRAIT.switch("two_handed"),
        TRAIT.switch("edged"),
        TRAIT.switch("simple"),
    ),
    CardKind.ARMOUR: (TRAIT.number("armour_class"), BULK),
    CardKind.SHIELD: (PROTECTION, BULK),
    CardKind.GEAR: (PROTECTION,),
    CardKind.SPELL: (
        DAMAGE,
        HEALING,
        RANGE,
        TRAIT.number("resist"),
        TRAIT.switch("halved"),
        TRAIT.switch("permanent"),
    ),
    CardKind.POTION: (HEALING,),
    CardKind.ITEM: (RANGE,),
}


class DonjonCards(CardRules):
    kinds = choices(CardKind)
    traits = Traits
    currencies = (Currency("gold", Text("donjon.gold")),)

    def slots(self, design: Design) -> tuple[Choice, ...]:
        """One armour and one shield."""
        if is_armour(design.kind):
            return choices([CardKind(design.kind)])
        return () if design.kind in (CardKind.SPELL, CardKind.POTION) else super().slots(design)

    def spot_for(self, campaign: Campaign, one: Character, design: Design) -> Spot:
        """In use at once, unless its place is taken."""
        spots = (Spot(Place.EQUIPPED, one.id, str(slot.value)) for slot in self.slots(design))
        free = (spot for spot in spots if not (spot.slot and campaign.lying_at(spot)))
        bag = Spot(Place.BAG, one.id)
        return bag if design.kind == CardKind.ITEM else next(free, bag)

    def loads(self, campaign: Campaign, one: Character) -> Iterator[Load]:
        if load := load_of(profile(campaign, one)):
            yield load

    def overflow(self, design: Design, spot: Spot) -> Overflow:
        return Overflow(Place.BAG, Text("donjon.overflow"))

    def pay_for_search(self, draft: Draft, one: Character) -> None:
        # Ruling: it is the turn's action.
        take_action(draft, profile(draft.campaign, one))

    def using(self, campaign: Campaign, card: Card, target: str) -> Command:
        deed = Cast if campaign.designs[card.design].kind == CardKind.SPELL else Use
        return deed(character=card.holder, card=card.id, target=target)

    def is_usable(self, campaign: Campaign, design: Design) -> bool:
        return design.kind in (CardKind.SPELL, CardKind.POTION) or super().is_usable(
            campaign, design
        )

    def proposals(self, campaign: Campaign, one: Character, card: Card) -> Iterator[Proposal]:
        held = HeldCard(card, campaign.designs[card.design])
        if card.quantity and (why := why_forbidden(profile(campaign, one), held)):
            allow = Allow(character=one.id, card=card.id)
            yield Proposal(allow, Text("donjon.do.allow"), "donjon.classes", "key", hint=why)

    def fields(self, campaign: Campaign, design: Design) -> tuple[Input, ...]:
        return TRAITS_BY_KIND.get(design.kind, ())

    def checked_traits(self, campaign: Campaign, design: Design, old: Design | None, /) -> Json:
        if design.save and design.kind == CardKind.SPELL:
            raise Invalid("donjon.spell-with-a-save", field="design.save")
        return design.traits

    def facts(self, campaign: Campaign, design: Design, card: Card | None) -> Iterator[Chip]:
        traits = traits_of(design)
        for field in self.fields(campaign, design):
            if fact := _fact(traits, field.name):
                yield Chip(fact, "")


def _fact(traits: Traits, name: str) -> Text | None:
    value = getattr(traits, name)
    if name == "bulk":
        return traits.bulk.label
    if not value:
        return Text("donjon.fact.single-use") if name == "permanent" else None
    if name == "protection":
        return modifier_text(ModifierTarget.PROTECTION, value)
    shown = str(formula(value)) if isinstance(value, str) else int(value)
    return Text(f"donjon.fact.{name}", n=shown)
