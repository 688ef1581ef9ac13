"""Thrown weapons lie on the ground until the fight is over, and only the winners pick theirs up."""

from app.games.ruines.sheet import AdversarySheet, sheet_of, write
from app.rules.draft import Draft
from app.world.character import Character, Side
from app.world.entity import MAX_COUNT
from app.world.text import Text


def gather(draft: Draft, side: Side, recovered: bool) -> None:
    (_gather_cards if side is Side.HERO else _gather_stocks)(draft, recovered)


def _gather_cards(draft: Draft, recovered: bool) -> None:
    campaign = draft.campaign
    for card in campaign.cards.values():
        if thrown := card.counters.get("thrown"):
            ammunition = min(MAX_COUNT, card.counters["ammunition"] + thrown * recovered)
            draft.put(card.but(counters={**card.counters, "ammunition": ammunition, "thrown": 0}))
            if holder := campaign.characters.get(card.holder):
                _tell(draft, holder, campaign.designs[card.design].name, thrown, recovered)


def _gather_stocks(draft: Draft, recovered: bool) -> None:
    for one in draft.campaign.cast:
        sheet = sheet_of(one)
        if isinstance(sheet, AdversarySheet) and sheet.thrown:
            ammunition = min(sheet.ammunition_max, sheet.ammunition + sheet.thrown * recovered)
            write(draft, one.id, ammunition=ammunition, thrown=0)
            _tell(draft, one, sheet.missile, sheet.thrown, recovered)


def _tell(draft: Draft, one: Character, weapon: str, count: int, recovered: bool) -> None:
    key = "ruines.thrown-back" if recovered else "ruines.thrown-lost"
    told = Text(key, name=one.named, weapon=weapon, n=count)
    draft.note(told, rule="ruines.shot", secret=not one.is_hero)
