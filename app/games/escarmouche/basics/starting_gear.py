"""A new hero's first purchases, so that it can set out before the GM has opened a shop."""

from app.games.escarmouche.basics import narration
from app.games.escarmouche.card_traits import Gear, skill_for, traits_of
from app.games.escarmouche.equipment.coins import COPPER, make_change, wealth
from app.games.escarmouche.equipment.prices import price_of
from app.games.escarmouche.sheet import Sheet, sheet_of
from app.rules.cards.money import credit
from app.rules.cards.moving import give
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.character import Character
from app.world.journal.entry import Kind
from app.world.refusal import Conflict

RULE = "escarmouche.money"


class BuyStartingGear(Deed):
    """Buys ready cards for a character that holds none, at the prices of the place.

    They suit its skills and its purse, and come in the sender's language.
    """

    type = "escarmouche.outfit"
    kind = Kind.EDIT

    def run(self, draft: Draft) -> None:
        before, buyer = draft.campaign, draft.character(self.character)
        draft.require(not before.held_by(buyer.id), "escarmouche.outfitted", RULE, name=buyer.named)
        ready = game_of(draft).library(draft.translate).designs.values()
        for design in _shopping_list(sheet_of(buyer), list(ready)):
            price = price_of(before, design)
            if price <= wealth(draft.campaign, buyer):
                _buy(draft, buyer, design, price)
        if draft.campaign is before:
            raise Conflict("escarmouche.nothing-to-buy", name=buyer.named)


def awaits_gear(campaign: Campaign, one: Character) -> bool:
    sheet = sheet_of(one)
    can_shop = one.is_hero and sheet.skills and not sheet.is_vehicle and wealth(campaign, one)
    return bool(can_shop) and not campaign.held_by(one.id)


def _shopping_list(sheet: Sheet, designs: list[Design]) -> list[Design]:
    """What it can use: its best weapon, its best armour, its spells, then its other weapons."""

    def best_first(kind: Gear) -> list[Design]:
        scored = ((sheet.skill(skill_for(each)), each) for each in designs if each.kind == kind)
        known = [(score, design) for score, design in scored if score is not None]
        return [design for _, design in sorted(known, key=lambda pair: -pair[0])]

    weapons = best_first(Gear.WEAPON)
    spells = (d for d in designs if d.kind == Gear.SPELL and sheet.magic(traits_of(d).level))
    return [*weapons[:1], *best_first(Gear.ARMOUR)[:1], *spells, *weapons[1:]]


def _buy(draft: Draft, buyer: Character, design: Design, price: int) -> None:
    make_change(draft, buyer, {COPPER.id: price})
    credit(draft, draft.campaign.purse(buyer.id), {COPPER.id: -price})
    card = give(draft, design, buyer.id)
    narration.tell_purchase(draft, buyer, card, COPPER.of(price))
