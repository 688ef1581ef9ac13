"""A spell with an area or a save. The book has neither, so all of this is our ruling."""

from app.games.escarmouche.magic import narration
from app.games.escarmouche.magic.duration import one_round, with_spell_duration
from app.games.escarmouche.magic.resistance import resists_magic
from app.games.escarmouche.sheet import Level
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.shared.saves import Undergo
from app.world.entity import Id


class UndergoSpell(Undergo):
    """One of a spell's targets resists it, or else makes its save and takes what is left."""

    type = "escarmouche.undergo-spell"

    caster: Id
    level: Level

    def first_roll(self, draft: Draft) -> Deed | None:
        return None if self._resists(draft) else super().first_roll(draft)

    def run(self, draft: Draft) -> None:
        before, target = draft.campaign, draft.character(self.character)
        if self._resists(draft):
            return draft.say(narration.resists(target.named, self.source))
        until = one_round(before, target.id)
        impacts = tuple(impact.but(until=until, lasts=1) for impact in self.impacts)
        Undergo.run(self.but(impacts=impacts), draft)
        for effect in draft.campaign.effects_on(target.id):
            if effect is not before.effects.get(effect.id):
                draft.put(with_spell_duration(draft.campaign, effect, self.caster))
        return None

    def _resists(self, draft: Draft) -> bool:
        target, caster = map(draft.character, (self.character, self.caster))
        return resists_magic(draft.campaign, target, caster, self.level)
