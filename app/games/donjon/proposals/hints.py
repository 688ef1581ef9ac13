"""What a spell does in its caster's hands, in a few words for its button."""

from app.games.donjon.dice import formula
from app.games.donjon.gear import Held, Kind
from app.games.donjon.gifts import modifying
from app.games.donjon.profile import Profile
from app.games.donjon.spells import power_of
from app.games.donjon.words import Condition, Target
from app.world.effect import Impact, ImpactKind
from app.world.text import Text, total


def gist(caster: Profile, spell: Held) -> Text:
    traits = spell.traits
    if traits.damage:
        damage = formula(traits.damage).plus(total(power_of(caster)))
        what = Text("donjon.fact.damage" if traits.resist else "donjon.hint.sure", n=str(damage))
    elif traits.healing:
        healing = formula(traits.healing).plus(total(caster.added_to(Target.HEALING)))
        what = Text("donjon.fact.healing", n=str(healing))
    else:
        effects = filter(None, map(_impact_gist, spell.design.impacts))
        what = next(effects, Kind.SPELL.label)
    return what if traits.permanent else Text("donjon.hint.once", what=what)


def _impact_gist(impact: Impact) -> Text | None:
    if impact.kind is ImpactKind.MODIFY:
        return modifying(impact.target, impact.amount)
    afflicts = impact.kind is ImpactKind.AFFLICT
    return next((each.label for each in Condition if afflicts and each == impact.condition), None)
