"""What a spell does, in the few words that a button has room for."""

from app.games.donjon.actions.spell import spell_damage_bonuses
from app.games.donjon.card_traits import CardKind, HeldCard
from app.games.donjon.characters.profile import Profile
from app.games.donjon.dice import formula
from app.games.donjon.effects import Condition, ModifierTarget, modifier_text
from app.world.effect import Impact, ImpactKind
from app.world.text import Text, total


def spell_hint(caster: Profile, spell: HeldCard) -> Text:
    """What it does in that caster's hands, in a few words."""
    traits = spell.traits
    if traits.damage:
        damage = formula(traits.damage).plus(total(spell_damage_bonuses(caster)))
        what = Text("donjon.fact.damage" if traits.resist else "donjon.hint.sure", n=str(damage))
    elif traits.healing:
        healing = formula(traits.healing).plus(total(caster.modifiers(ModifierTarget.HEALING)))
        what = Text("donjon.fact.healing", n=str(healing))
    else:
        what = next(filter(None, map(_impact_hint, spell.design.impacts)), CardKind.SPELL.label)
    if area := spell.design.area:
        what = Text("donjon.hint.area", what=what, area=area.label)
    return what if traits.permanent else Text("donjon.hint.once", what=what)


def _impact_hint(impact: Impact) -> Text | None:
    if impact.kind is ImpactKind.MODIFY:
        return modifier_text(impact.target, impact.amount)
    if impact.kind is ImpactKind.AFFLICT:
        return next((each.label for each in Condition if each == impact.condition), None)
    return None
