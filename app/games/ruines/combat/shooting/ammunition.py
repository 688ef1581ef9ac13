"""Ammunition, and the thrown weapons that lie on the ground until the fight is over."""

from collections.abc import Container

from app.games.ruines.character.weapons import Weapon
from app.games.ruines.combat import narration
from app.games.ruines.sheet import AdversarySheet, sheet_of
from app.rules.draft import Draft
from app.world.character import Side
from app.world.entity import MAX_COUNT


def spend_ammunition(draft: Draft, weapon: Weapon) -> None:
    """Page 27. One for each shot."""
    draft.require(weapon.ammunition != 0, "ruines.no-ammunition", "ruines.shot")
    if weapon.ammunition:
        draft.pay(*weapon.shot_costs())


def pick_up_thrown_weapons(draft: Draft, winners: Container[Side]) -> None:
    """Page 27. The winners get theirs back, and the others lose them."""
    _on_cards(draft, has_won=Side.HERO in winners)
    _on_short_sheets(draft, has_won=Side.ADVERSARY in winners)


def _on_cards(draft: Draft, has_won: bool) -> None:
    campaign = draft.campaign
    for card in campaign.cards.values():
        if thrown := card.counters.get("thrown"):
            ammunition = min(MAX_COUNT, card.counters["ammunition"] + (thrown if has_won else 0))
            draft.put(card.but(counters={**card.counters, "ammunition": ammunition, "thrown": 0}))
            if holder := campaign.characters.get(card.holder):
                weapon = campaign.designs[card.design].name
                draft.say(narration.thrown_weapons(holder, weapon, thrown, has_won))


def _on_short_sheets(draft: Draft, has_won: bool) -> None:
    for one in draft.campaign.cast:
        sheet = sheet_of(one)
        if isinstance(sheet, AdversarySheet) and sheet.thrown:
            ammunition = sheet.ammunition + (sheet.thrown if has_won else 0)
            draft.write_sheet(one.id, ammunition=min(sheet.ammunition_max, ammunition), thrown=0)
            draft.say(narration.thrown_weapons(one, sheet.missile, sheet.thrown, has_won))
