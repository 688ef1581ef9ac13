"""A spell that has taken on its first target goes on to the others."""

from dataclasses import dataclass

from app.games.ruines.character.condition import is_down
from app.games.ruines.magic import narration, questions
from app.games.ruines.magic.effects import take_effect
from app.games.ruines.magic.mastery import second_targets
from app.games.ruines.magic.words import SpokenSpell
from app.games.ruines.rolls.rolling import attempt_of, roll_skill
from app.games.ruines.rolls.spending.after_roll import spend_after_roll
from app.games.ruines.rolls.values.attempt import Attempt
from app.games.ruines.rolls.values.contest import Contest
from app.games.ruines.rolls.values.difficulty import Difficulty
from app.games.ruines.rolls.values.skill_roll import SkillRoll
from app.games.ruines.skills import Skill
from app.rules.command import Access, Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.entity import Id, Model
from app.world.text import Name


class CastSpell(Model):
    """A spell that has been cast, and what it takes to resist it."""

    spoken: SpokenSpell
    total: int
    against: Skill | None = None


@dataclass(frozen=True, slots=True)
class FurtherTarget:
    wave: CastSpell
    target: Name
    resistance: Attempt | None = None


def spread(play: Play, further: FurtherTarget) -> None:
    """Page 36."""
    spell, target = further.wave, further.target
    # Ruling: each further target resists with a roll of its own, against the caster's total.
    if further.resistance and _resists(play, further.resistance, spell.total):
        return
    play.at_end(take_effect, spell.spoken, target.character)


def _resists(play: Play, resistance: Attempt, total: int) -> bool:
    play.say(narration.resists_too(resistance.name))
    difficulty = Difficulty(total, narration.spell_total(total), "ruines.spell", must_exceed=True)
    result = Resistance(roll_skill(play, "resist", resistance), difficulty)
    return spend_after_roll(play, result, "resist").succeeds


class Resistance(Contest):
    def is_worth_surpassing(self, side: SkillRoll) -> bool:
        """A spell takes at a margin of 0, as it does on its first target."""
        return False


class Spread(Action[FurtherTarget]):
    type = "ruines.spread"
    access = Access.REFEREE
    inputs = FurtherTarget
    rule = staticmethod(spread)

    wave: CastSpell
    target: Id

    def run(self, draft: Draft) -> FurtherTarget:
        target, skill = draft.character(self.target), self.wave.against
        if skill is None or is_down(draft.campaign, target):
            return FurtherTarget(self.wave, target.named)
        return FurtherTarget(
            self.wave, target.named, attempt_of(draft.campaign, target, skill, free=True)
        )


@dataclass(frozen=True, slots=True)
class Twinning:
    caster: str
    wave: CastSpell
    candidates: tuple[Name, ...]


def twin(play: Play, twinning: Twinning) -> None:
    """Page 36. Jumelé: the caster picks one more target."""
    # By place and not by id, which becomes a secret if its character is hidden meanwhile.
    names = {f"target.{place}": name for place, name in enumerate(twinning.candidates, 1)}
    answer = play.ask("twin", questions.whom_to_twin(twinning.caster, names))
    chosen = names.get(str(answer.value))
    if chosen:
        step = Spread(character=twinning.caster, wave=twinning.wave, target=chosen.character)
        play.at_end(Draft.then, step)


class Twin(Action[Twinning]):
    type = "ruines.twin"
    access = Access.REFEREE
    inputs = Twinning
    rule = staticmethod(twin)

    wave: CastSpell
    reached: tuple[Id, ...]

    def run(self, draft: Draft) -> Twinning:
        spoken, caster = self.wave.spoken, draft.character(self.character)
        candidates = second_targets(draft.campaign, caster, spoken, self.reached)
        return Twinning(caster.id, self.wave, tuple(one.named for one in candidates))
