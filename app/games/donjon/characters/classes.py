"""Which weapons, armour and spells each class may use. Any other card suits them all."""

from collections.abc import Iterable

from app.games.donjon.card_traits import Bulk, CardKind, HeldCard, Traits
from app.games.donjon.sheet import HeroClass


def mage_may_use(kind: str, card: Traits) -> bool:
    """« Le mage »."""
    # Ruling: what the book makes very hard, we forbid, save simple weapons and cloth.
    if kind == CardKind.WEAPON:
        return card.simple
    if is_armour(kind):
        return card.bulk is Bulk.CLOTH
    return True


def thief_may_use(kind: str, card: Traits) -> bool:
    """« Le voleur »."""
    if kind == CardKind.WEAPON:
        return not card.two_handed
    if is_armour(kind):
        return card.bulk in (Bulk.CLOTH, Bulk.LIGHT, Bulk.MEDIUM)
    return kind != CardKind.SPELL


def warrior_may_use(kind: str, card: Traits) -> bool:
    """« Le guerrier »."""
    return kind != CardKind.SPELL


def priest_may_use(kind: str, card: Traits) -> bool:
    """« Le prêtre ». How many spells is in `priest_memory`."""
    if kind == CardKind.WEAPON:
        return not card.edged
    if is_armour(kind):
        return card.bulk in (Bulk.CLOTH, Bulk.LIGHT)
    if kind == CardKind.SPELL:
        return not card.permanent
    return True


def is_armour(kind: str) -> bool:
    # Ruling: a shield has a bulk, like armour.
    return kind in (CardKind.ARMOUR, CardKind.SHIELD)


_MAY_USE = {
    HeroClass.MAGE: mage_may_use,
    HeroClass.THIEF: thief_may_use,
    HeroClass.WARRIOR: warrior_may_use,
    HeroClass.PRIEST: priest_may_use,
}


def may_use(classes: Iterable[HeroClass], held: HeldCard) -> bool:
    # Ruling: with several classes, one that allows the card is enough.
    return any(_MAY_USE[each](held.kind, held.traits) for each in classes)
