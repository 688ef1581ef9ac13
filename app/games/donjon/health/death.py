"""The hit points at which a hero dies."""

from app.games.donjon.characters.bonuses import bonus
from app.games.donjon.characters.profile import Profile
from app.games.donjon.numbers import numbers_of
from app.games.donjon.sheet import Characteristic, HeroSheet


def death_threshold(hero: Profile) -> int:
    """« Règle sur la vie/santé » and « CONSTITUTION ». −10, less the Constitution bonus."""
    base = numbers_of(hero.campaign).death  # −10, unless a house rule changes it.
    constitution = bonus(hero, Characteristic.CONSTITUTION).amount
    threshold = min(base - constitution, -1)  # Whatever the house rule, nobody dies at 0.
    # Ruling: once it has died, no gain of Constitution brings it back.
    if isinstance(hero.sheet, HeroSheet) and hero.sheet.died_at:
        return max(threshold, hero.sheet.died_at)
    return threshold
