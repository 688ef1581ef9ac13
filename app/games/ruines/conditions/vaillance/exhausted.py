"""Épuisé. `wound` turns it into dying."""

from app.games.ruines.character.condition import Condition
from app.games.ruines.conditions import narration
from app.games.ruines.numbers import numbers_of
from app.games.ruines.sheet import sheet_cost, sheet_of
from app.rules.draft import Draft
from app.rules.effects import set_condition


def exhaustion(draft: Draft, id: str) -> None:
    """Page 32. 4 levels of fatigue, for a hero whose last vaillance went on surpassing."""
    hero = draft.character(id)
    if sheet_of(hero).vaillance > 0:
        return
    levels = numbers_of(draft.campaign).exhaustion_fatigue
    draft.pay(sheet_cost(id, "fatigue", -levels))  # As a cost, so that a cancel takes it back.
    set_condition(draft, id, Condition.EXHAUSTED)
    draft.say(narration.exhausted(hero.named, levels))
