"""What Escarmouche says about cards: their fields, their faces, their price and their use."""

from collections.abc import Iterator

from app.games.escarmouche.attacks import require_exposed, require_range
from app.games.escarmouche.gear import Gear, Handling, Traits, held, traits_of
from app.games.escarmouche.magic import Cast, is_attack
from app.games.escarmouche.money import COPPER, GOLD, make_change, market_of, price_in
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.rounds import RULE, end_turn, mark, require_turn
from app.games.escarmouche.sheet import Level
from app.rules.card_rules import CardRules, check_whole
from app.rules.cards.using import use
from app.rules.command import Command, Deed
from app.rules.draft import Draft
from app.rules.proposal import Choice, Input, Widget
from app.rules.status import Chip
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place, Spot
from app.world.cards.purse import Coins
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Invalid
from app.world.text import Text


class UseItem(Deed):
    """In a fight it takes the turn, and its target has to be within reach. It can be an attack."""

    type = "escarmouche.use-item"

    card: Id
    target: Id = ""

    def run(self, draft: Draft) -> None:
        one, target = map(draft.character, (self.character, self.target or self.character))
        card, design = held(draft.campaign, one, self.card)
        if design.kind == Gear.SPELL:
            raise Invalid("invalid.choice", field="card")
        require_turn(draft, one)
        hostile = is_attack(one, target, design)
        if hostile or draft.campaign.fight:
            require_range(draft, one, target, numbers_of(draft.campaign).melee_reach)
        if hostile:
            require_exposed(draft, one)
            draft.reveal(one.id)
            mark(draft, one.id, fought=True)
            mark(draft, target.id, attacked=True)
        mark(draft, one.id, acted=True)
        use(draft, card, target.id, RULE)
        end_turn(draft, one.id)


def _field(name: str, widget: Widget = Widget.NUMBER, *choices: Choice) -> Input:
    return Input(name, Text(f"escarmouche.card.{name}"), widget, choices)


MASTERY = (_field("bonus"), _field("skill", Widget.TEXT))
PRICES = (_field("cheap_price"), _field("scarce_price"))
HANDLINGS = (Choice(each.value, Text(f"escarmouche.handling.{each}")) for each in Handling)
FIELDS: dict[str, tuple[Input, ...]] = {
    Gear.WEAPON: (
        *MASTERY,
        _field("handling", Widget.ONE_OF, *HANDLINGS),
        *map(_field, ("min_range", "max_range")),
    ),
    Gear.ARMOUR: MASTERY,
    Gear.SPELL: (
        _field("level", Widget.ONE_OF, *(Choice(level.value, level.label) for level in Level)),
        *map(_field, ("max_range", "effect_per_point", "range_per_point")),
    ),
}


class EscarmoucheCards(CardRules):
    currencies = (COPPER, GOLD)

    make_change = staticmethod(make_change)

    def spot_for(self, campaign: Campaign, one: Character, design: Design) -> Spot:
        return Spot(Place.EQUIPPED if design.kind in FIELDS else Place.BAG, one.id)

    def price(self, campaign: Campaign, design: Design) -> Coins:
        copper = price_in(campaign, design, market_of(campaign))
        return {COPPER.id: copper} if copper else {}

    def check_prices(self, campaign: Campaign, design: Design) -> None:
        """A part of a gold piece is paid in copper."""
        traits, rate = traits_of(design), numbers_of(campaign).copper_to_gold
        check_whole(design.prices.get(COPPER.id, 0), "design.prices.copper")
        check_whole(design.prices.get(GOLD.id, 0) * rate, "design.prices.gold")
        for name in ("cheap_price", "scarce_price"):
            check_whole(getattr(traits, name) or 0, f"design.traits.{name}")

    def using(self, campaign: Campaign, card: Card, target: str) -> Command:
        deed = Cast if campaign.designs[card.design].kind == Gear.SPELL else UseItem
        return deed(character=card.holder, card=card.id, target=target)

    def is_usable(self, design: Design) -> bool:
        return design.kind == Gear.SPELL or super().is_usable(design)

    def fields(self, kind: str) -> tuple[Input, ...]:
        return (*FIELDS.get(kind, ()), *PRICES)

    def facts(self, design: Design, card: Card | None) -> Iterator[Chip]:
        traits = traits_of(design)
        if design.kind in (Gear.WEAPON, Gear.ARMOUR):
            yield Chip(Text(f"escarmouche.fact.{design.kind}", n=traits.bonus), "")
        if traits.skill:
            yield Chip(Text("escarmouche.fact.skill", skill=traits.skill), "")
        if design.kind == Gear.WEAPON:
            key = f"escarmouche.fact.{traits.handling}"
            yield Chip(Text(key, least=traits.min_range, most=traits.max_range), "")
        if design.kind == Gear.SPELL:
            yield from (Chip(fact, "") for fact in _spell_facts(traits))
        # On a shop's shelf, any price but the one that holds there would only mislead.
        for market, price in (("cheap", traits.cheap_price), ("scarce", traits.scarce_price)):
            if price is not None and card is None:
                yield Chip(Text(f"escarmouche.fact.{market}", n=round(price)), "")


def _spell_facts(traits: Traits) -> Iterator[Text]:
    yield Text("escarmouche.fact.level", level=traits.level.label, n=traits.level.cost)
    for name in ("max_range", "effect_per_point", "range_per_point"):
        if amount := getattr(traits, name):
            yield Text(f"escarmouche.fact.{name}", n=amount)
