"""A priest remembers only so many single-use spells."""

from app.games.donjon.card_traits import CardKind, HeldCard
from app.games.donjon.characters.bonuses import bonus
from app.games.donjon.characters.profile import Profile
from app.games.donjon.sheet import Characteristic, HeroClass, HeroSheet, hero_sheet
from app.rules.draft import Draft


def memory(priest: Profile) -> int:
    """« Le prêtre ». As many spells as the Sagesse bonus."""
    return max(0, bonus(priest, Characteristic.SAGESSE).amount)


def memory_left(priest: Profile) -> int:
    # Ruling: a spell that is cast frees its place only the next day.
    cast = priest.sheet.spells_cast if isinstance(priest.sheet, HeroSheet) else 0
    return max(0, memory(priest) - cast)


def relies_on_memory(one: Profile) -> bool:
    return HeroClass.PRIEST in one.levels and HeroClass.MAGE not in one.levels


def takes_memory(one: Profile, held: HeldCard) -> bool:
    """Healing does not, nor what the GM has allowed."""
    if held.kind != CardKind.SPELL or not relies_on_memory(one):
        return False
    return one.is_trained_for(held) and not held.traits.healing and not one.is_allowed(held)


def is_beyond_memory(one: Profile, spell: HeldCard) -> bool:
    # Ruling: the oldest cards are the ones remembered. A stack can be cast if any of it is.
    older = 0
    for held in one.cards:
        if takes_memory(one, held):
            if held.card.id == spell.card.id:
                return older >= memory_left(one)
            older += held.card.quantity
    return False


def spend_memory(draft: Draft, caster: Profile, spell: HeldCard) -> None:
    if takes_memory(caster, spell) and memory_left(caster):
        draft.write_sheet(caster.id, spells_cast=hero_sheet(draft, caster.id).spells_cast + 1)


def refresh_memories(draft: Draft) -> None:
    for hero in draft.campaign.cast:
        if hero.is_hero and hero_sheet(draft, hero.id).spells_cast:
            draft.write_sheet(hero.id, spells_cast=0)
