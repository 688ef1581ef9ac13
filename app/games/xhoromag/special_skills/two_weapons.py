"""A long weapon and a short one, together."""

from app.games.xhoromag import terms
from app.games.xhoromag.card_traits import traits_of
from app.games.xhoromag.sheet import HeroSheet, SpecialSkill, hero_sheet
from app.games.xhoromag.weapons import Weapon
from app.world.cards.card import Design
from app.world.character import Character
from app.world.text import Term

LONG_FROM = 5
"""The Habileté from which a weapon is long. With less, it is short."""
SPECIALIST_BONUS = 2


def two_weapons(main: Design, other: Design) -> Weapon:
    """Under "Combat à 2 Armes"."""
    skill = traits_of(main).skill + traits_of(other).skill - 1
    damage = traits_of(main).damage + traits_of(other).damage - 1
    return Weapon(terms.both(main.name, other.name), skill, damage)


def can_wield_together(one: Character, first: Design, second: Design) -> bool:
    """Under "Combat à 2 Armes": its condition."""
    has_the_skill = one.is_hero and hero_sheet(one).knows(SpecialSkill.TWO_WEAPONS)
    shorter, longer = sorted((traits_of(first).skill, traits_of(second).skill))
    return has_the_skill and shorter < LONG_FROM <= longer


def specialist_bonus(sheet: HeroSheet) -> tuple[Term, ...]:
    """Under "Combat à 2 Armes": the Habileté that a specialist gains whenever she is armed."""
    if sheet.specialises_in(SpecialSkill.TWO_WEAPONS):
        return (Term(terms.SPECIALTY, SPECIALIST_BONUS),)
    return ()
