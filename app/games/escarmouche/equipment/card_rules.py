"""What Escarmouche says about cards: their fields, their faces, their price and their use."""

from collections.abc import Iterator

from app.games.escarmouche.card_traits import Gear, Handling, Traits, traits_of
from app.games.escarmouche.combat.rounds.round import pass_the_turn, require_turn
from app.games.escarmouche.equipment.coins import COPPER, GOLD, copper_per_gold, make_change
from app.games.escarmouche.equipment.items import UseItem
from app.games.escarmouche.equipment.prices import price_of
from app.games.escarmouche.magic.casting import Cast
from app.games.escarmouche.magic.magic_points import SPELL_COST
from app.games.escarmouche.sheet import Level, sheet_of
from app.rules.book.labels import choices
from app.rules.card_rules import CardRules, check_whole
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.proposal import Fields, Input
from app.rules.status import Chip
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place, Spot
from app.world.cards.purse import Coins
from app.world.character import Character
from app.world.text import Text

TRAITS = Fields("escarmouche.card")
BONUS_AND_SKILL = (TRAITS.number("bonus"), TRAITS.text("skill"))
PRICES = (TRAITS.number("cheap_price"), TRAITS.number("scarce_price"))
SPELL_NUMBERS = ("max_range", "effect_per_point", "range_per_point")
FIELDS: dict[str, tuple[Input, ...]] = {
    Gear.WEAPON: (
        *BONUS_AND_SKILL,
        TRAITS.one_of("handling", choices(Handling)),
        TRAITS.number("min_range"),
        TRAITS.number("max_range"),
    ),
    Gear.ARMOUR: BONUS_AND_SKILL,
    Gear.SPELL: (
        TRAITS.one_of("level", choices(Level)),
        *map(TRAITS.number, SPELL_NUMBERS),
    ),
}


class EscarmoucheCards(CardRules):
    kinds = choices(Gear)
    traits = Traits
    currencies = (COPPER, GOLD)

    make_change = staticmethod(make_change)

    def spot_for(self, campaign: Campaign, one: Character, design: Design) -> Spot:
        is_worn = design.kind in (Gear.WEAPON, Gear.ARMOUR, Gear.SPELL)
        return Spot(Place.EQUIPPED if is_worn else Place.BAG, one.id)

    def price(self, campaign: Campaign, design: Design) -> Coins:
        copper = price_of(campaign, design)
        return {COPPER.id: copper} if copper else {}

    def check_prices(self, campaign: Campaign, design: Design) -> None:
        """A part of a gold piece is paid in copper."""
        traits, rate = traits_of(design), copper_per_gold(campaign)
        check_whole(design.prices.get(COPPER.id, 0), "design.prices.copper")
        check_whole(design.prices.get(GOLD.id, 0) * rate, "design.prices.gold")
        check_whole(traits.cheap_price or 0, "design.traits.cheap_price")
        check_whole(traits.scarce_price or 0, "design.traits.scarce_price")

    def sharers(self, campaign: Campaign, /) -> list[Character]:
        return [hero for hero in super().sharers(campaign) if not sheet_of(hero).is_vehicle]

    def is_loot(self, card: Card, design: Design) -> bool:
        return design.kind != Gear.SPELL

    def pay_for_search(self, draft: Draft, one: Character) -> None:
        # Ruling: it is the turn's action.
        require_turn(draft, one)
        pass_the_turn(draft, one.id)

    def using(self, campaign: Campaign, card: Card, target: str) -> Command:
        deed = Cast if campaign.designs[card.design].kind == Gear.SPELL else UseItem
        return deed(character=card.holder, card=card.id, target=target)

    def is_usable(self, campaign: Campaign, design: Design) -> bool:
        return design.kind == Gear.SPELL or super().is_usable(campaign, design)

    def fields(self, campaign: Campaign, design: Design) -> tuple[Input, ...]:
        return (*FIELDS.get(design.kind, ()), *PRICES)

    def facts(self, campaign: Campaign, design: Design, card: Card | None) -> Iterator[Chip]:
        yield from (Chip(fact, "") for fact in _facts(design))
        # On a shop's shelf, any price but the one that holds there would only mislead.
        if card is None:
            yield from (Chip(price, "") for price in _other_prices(traits_of(design)))


def _facts(design: Design) -> Iterator[Text]:
    traits = traits_of(design)
    if design.kind in (Gear.WEAPON, Gear.ARMOUR):
        yield Text(f"escarmouche.fact.{design.kind}", n=traits.bonus)
    if traits.skill:
        yield Text("escarmouche.fact.skill", skill=traits.skill)
    if design.kind == Gear.WEAPON:
        key = f"escarmouche.fact.{traits.handling}"
        yield Text(key, least=traits.min_range, most=traits.max_range)
    if design.kind == Gear.SPELL:
        yield Text("escarmouche.fact.level", level=traits.level.label, n=SPELL_COST[traits.level])
        for name in SPELL_NUMBERS:
            if amount := getattr(traits, name):
                yield Text(f"escarmouche.fact.{name}", n=amount)


def _other_prices(traits: Traits) -> Iterator[Text]:
    if traits.cheap_price is not None:
        yield Text("escarmouche.fact.cheap", n=round(traits.cheap_price))
    if traits.scarce_price is not None:
        yield Text("escarmouche.fact.scarce", n=round(traits.scarce_price))
