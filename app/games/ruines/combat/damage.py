"""Dégâts."""

from app.games.ruines.conditions.vaillance.wounds import wound
from app.games.ruines.numbers import Numbers
from app.games.ruines.rolls.values.points import Damage, Points, Wound
from app.rules.play import Play


def damage(margin: Points, weapon: Points, protection: Points, numbers: Numbers) -> Damage:
    """Page 26."""
    points = margin + weapon - protection
    least = numbers.least_damage  # 1, unless a house rule changes it.
    if points.total < least:
        return Damage(points, amount=least)
    return Damage(points, amount=points.total)


def inflict(play: Play, wounds: list[Wound]) -> None:
    """Page 32. Each comes off its victim's vaillance."""
    for each in wounds:
        play.at_end(wound, each.victim.character, each.damage.amount)
