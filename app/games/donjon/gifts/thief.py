"""The thief's five gifts."""

from enum import IntEnum

from app.games.donjon.dice import DiceSum, half
from app.games.donjon.sheet import HeroSheet, Sheet


class ThiefGift(IntEnum):
    """Each with the level that brings it."""

    SNEAK_ATTACK = 1
    LONG_SHOT = 2
    TUMBLE = 3
    # Ruling: the list of gifts outranks « Les déplacements », where this one is the third.
    ROGUE_SPEED = 4
    FUMBLE_MASTERY = 5


def sneak_attack(sheet: Sheet, damage: DiceSum) -> DiceSum:
    """« Les dons »: « Attaque sournoise »."""
    if has_gift(sheet, ThiefGift.SNEAK_ATTACK):
        return damage.plus_dice(1, 4)
    return damage


def long_shot(sheet: Sheet, range: int) -> int:
    """« Les dons »: « Tir de loin »."""
    # Ruling: it counts for any weapon that has a range.
    if has_gift(sheet, ThiefGift.LONG_SHOT):
        return range * 2
    return range


def tumble(sheet: Sheet, damage: int) -> int:
    """« Les dons »: « Roulé boulé »."""
    if has_gift(sheet, ThiefGift.TUMBLE):
        return half(damage)
    return damage


ROGUE_SPEED_SQUARES = 3
"""« Les dons »: what « Vitesse du roublard » adds to each move."""


def rogue_speed(sheet: Sheet, squares_before_acting: int) -> int:
    """« Les dons »: « Vitesse du roublard ». 2 squares, and then an action."""
    if has_gift(sheet, ThiefGift.ROGUE_SPEED):
        return max(squares_before_acting, 2)
    return squares_before_acting


def moves_before_and_after_acting(sheet: Sheet) -> bool:
    """« Les déplacements ». It comes with « Vitesse du roublard »."""
    return has_gift(sheet, ThiefGift.ROGUE_SPEED)


def can_fumble(sheet: Sheet) -> bool:
    """« Les dons »: « Science de l'échec critique »."""
    return not has_gift(sheet, ThiefGift.FUMBLE_MASTERY)


def has_gift(sheet: Sheet, gift: ThiefGift) -> bool:
    return isinstance(sheet, HeroSheet) and sheet.thief >= gift
