"""Récupération des points de destin: playing a flaw."""

from app.games.ruines.rolls import narration
from app.games.ruines.rolls.values.attempt import Attempt
from app.games.ruines.sheet import HeroSheet, sheet_cost, sheet_of
from app.rules.draft import Draft
from app.world.character import Character


def play_flaw(draft: Draft, attempt: Attempt) -> None:
    """Page 15. +1 destiny. Its -2, and the ban on destiny, are in `values/skill_roll.py`."""
    gain = attempt.numbers.flaw_destiny
    draft.pay(sheet_cost(attempt.id, "destiny", -gain))  # As a cost: a cancel takes it back.
    draft.say(narration.flaw_played(attempt.name, gain))


def declare_flaw(draft: Draft, character: Character, flaw: int) -> bool:
    """Page 15. Before the roll. Returns whether one is played."""
    if not flaw:
        return False
    owned = flaw in flaws_of(character)
    draft.require(owned, "ruines.no-flaw", "ruines.flaw", name=character.named)
    return character.is_hero


def flaws_of(character: Character) -> dict[int, str]:
    sheet = sheet_of(character)
    flaws = (sheet.first_flaw, sheet.second_flaw) if isinstance(sheet, HeroSheet) else ()
    return {number: flaw for number, flaw in enumerate(flaws, 1) if flaw}
