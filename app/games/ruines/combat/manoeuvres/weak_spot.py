"""Viser un point faible."""

from dataclasses import replace

from app.games.ruines import labels
from app.games.ruines.rolls.values.attempt import Attempt, nonzero
from app.world.text import Term


def aim_at_weak_spot(attempt: Attempt) -> Attempt:
    """Page 23. For the manoeuvre: -2 to the roll, and +4 to the damage if it hits."""
    penalty = Term(labels.WEAK_SPOT, attempt.numbers.weak_spot)
    bonus = Term(labels.WEAK_SPOT, attempt.numbers.weak_spot_damage)
    strike = attempt.strike
    if strike:
        strike = replace(strike, damage=(*strike.damage, bonus))
    return replace(attempt, terms=attempt.terms + nonzero([penalty]), strike=strike)
