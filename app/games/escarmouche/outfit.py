"""A new hero's first purchases, so that it can set out before the GM has opened a shop."""

from collections.abc import Iterable

from app.games.escarmouche.gear import Gear, skill_for, traits_of
from app.games.escarmouche.library import library
from app.games.escarmouche.money import COPPER, RULE, make_change, market_of, price_in, wealth
from app.games.escarmouche.sheet import Sheet, sheet_of
from app.rules.cards.money import credit
from app.rules.cards.moving import give, tell
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.character import Character
from app.world.journal.entry import Kind
from app.world.refusal import Conflict


def awaits_gear(campaign: Campaign, one: Character) -> bool:
    sheet = sheet_of(one)
    can_shop = one.is_hero and sheet.skills and not sheet.is_vehicle and wealth(campaign, one)
    return bool(can_shop) and not campaign.held_by(one.id)


def wish_list(sheet: Sheet, designs: Iterable[Design]) -> list[Design]:
    """What it can use: its best weapon, its best armour, its spells, then its other weapons."""
    designs = list(designs)

    def mastered(kind: Gear) -> list[Design]:
        scored = ((sheet.skill(skill_for(each)), each) for each in designs if each.kind == kind)
        known = [(score, design) for score, design in scored if score is not None]
        return [design for _, design in sorted(known, key=lambda pair: -pair[0])]

    weapons = mastered(Gear.WEAPON)
    spells = (d for d in designs if d.kind == Gear.SPELL and sheet.magic(traits_of(d).level))
    return [*weapons[:1], *mastered(Gear.ARMOUR)[:1], *spells, *weapons[1:]]


class Outfit(Deed):
    """Buys the ready cards of its wish list that it can afford, at the prices of the place."""

    type = "escarmouche.outfit"
    kind = Kind.EDIT

    def run(self, draft: Draft) -> None:
        campaign, one = draft.campaign, draft.character(self.character)
        draft.require(not campaign.held_by(one.id), "escarmouche.outfitted", RULE, name=one.named)
        for design in wish_list(sheet_of(one), library(draft.translate).designs.values()):
            price = price_in(campaign, design, market_of(campaign))
            if price <= wealth(draft.campaign, one):
                make_change(draft, one, {COPPER.id: price})
                credit(draft, campaign.purse(one.id), {COPPER.id: -price})
                card = give(draft, design, one.id)
                tell(draft, "card.bought", card, rule=RULE, name=one.named, price=COPPER.of(price))
        if draft.campaign is campaign:
            raise Conflict("escarmouche.nothing-to-buy", name=one.named)
