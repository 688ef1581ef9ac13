"""A spell does what its card says, and the card says how it grows with the caster's skill."""

from app.games.escarmouche.card_traits import traits_of
from app.games.escarmouche.combat.placement.range import Range
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.sheet import sheet_of
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.character import Character
from app.world.effect import Impact

LARGEST_EFFECT = 999


def spell_impacts(caster: Character, spell: Design) -> tuple[Impact, ...]:
    """Chapter 4, "Effets des sorts"."""
    traits = traits_of(spell)
    increase = traits.effect_per_point * sheet_of(caster).magic(traits.level)
    return tuple(_increased(impact, increase) for impact in spell.impacts)


def spell_range(campaign: Campaign, caster: Character, spell: Design) -> Range:
    """Chapter 4, "Effets des sorts"."""
    traits = traits_of(spell)
    printed = traits.max_range or numbers_of(campaign).melee_reach
    increase = traits.range_per_point * sheet_of(caster).magic(traits.level)
    return Range(0, printed + increase)


def _increased(impact: Impact, increase: int) -> Impact:
    """A penalty grows downwards."""
    if impact.dice:
        sign = "-" if impact.dice.startswith("-") else "+"
        return impact.but(dice=f"{impact.dice}{sign}{increase}") if increase else impact
    size = min(LARGEST_EFFECT, abs(impact.amount) + increase)
    return impact.but(amount=-size if impact.amount < 0 else size)
