"""Lancer un sort."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from pydantic import Field

from app.games.ruines.card_traits import MOST_WORDS, Spell
from app.games.ruines.character.condition import is_down
from app.games.ruines.combat.feats.prediction import predict
from app.games.ruines.magic import narration
from app.games.ruines.magic.effects import take_effect
from app.games.ruines.magic.feats import (
    apply_premonition_and_intangible,
    magic_feats,
    with_echo_and_focus,
)
from app.games.ruines.magic.further_targets import CastSpell, Spread, Twin
from app.games.ruines.magic.mastery import magic_prediction_level, require_range
from app.games.ruines.magic.words import SpokenSpell, compose, spells_of
from app.games.ruines.rolls.opposed import bare_score
from app.games.ruines.rolls.rolling import (
    Company,
    RollingAction,
    attempt_of,
    gm_modifier,
    roll_skill,
)
from app.games.ruines.rolls.spending.after_roll import spend_after_roll
from app.games.ruines.rolls.values.attempt import Attempt
from app.games.ruines.rolls.values.contest import Contest, Outcome
from app.games.ruines.rolls.values.difficulty import Difficulty, difficulty_of
from app.games.ruines.rolls.values.skill_roll import SkillRoll
from app.games.ruines.sheet import Faces, sheet_cost, sheet_of
from app.games.ruines.skills import Skill
from app.games.ruines.turn import spend_action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Amount, Id, Label
from app.world.line import Line
from app.world.refusal import Invalid, Missing


@dataclass(frozen=True, slots=True)
class Casting:
    opening: tuple[Line, ...]
    attempt: Attempt
    rival: Attempt | Difficulty
    spoken: SpokenSpell
    targets: tuple[str, ...]
    against: Skill | None = None


def cast(play: Play, casting: Casting) -> None:
    """Page 35."""
    play.say(*casting.opening)
    caster = casting.attempt
    rolls = _roll(play, caster, casting.rival)
    play.conclude(rolls.verdict(rolls.actor))
    rolls = spend_after_roll(play, rolls, "spell")
    feats = [feat.id for feat in rolls.actor.feats]
    play.at_end(apply_premonition_and_intangible, caster.id, feats)
    if not rolls.succeeds:
        play.say(narration.spell_lost())
        return
    # A caster who surpassed themselves has reached the number that they fell short of.
    reached = max(rolls.actor.total, rolls.rival.total)
    spell = CastSpell(
        spoken=with_echo_and_focus(casting.spoken, feats), total=reached, against=casting.against
    )
    first, *others = casting.targets
    play.at_end(take_effect, spell.spoken, first)
    for other in others:
        play.at_end(Draft.then, Spread(character=caster.id, wave=spell, target=other))
    if "twin" in feats:
        play.at_end(Draft.then, Twin(character=caster.id, wave=spell, reached=casting.targets))


class SpellRolls(Contest):
    def outcome_at_zero(self, side: SkillRoll) -> Outcome:
        """Page 35. There is no double or nothing in magic."""
        # Ruling: at a margin of 0, the spell takes.
        return Outcome.WIN if self.is_actor(side) else Outcome.LOSE

    def is_worth_surpassing(self, side: SkillRoll) -> bool:
        """A margin of 0 would not save the target."""
        return self.is_actor(side) and self.shortfall(side) > 0


def _roll(play: Play, caster: Attempt, rival: Attempt | Difficulty) -> SpellRolls:
    if isinstance(rival, Difficulty):
        return SpellRolls(roll_skill(play, "caster", caster), rival)
    ours, theirs = play.together(
        (partial(roll_skill, play, "caster", caster), partial(roll_skill, play, "target", rival))
    )
    return SpellRolls(ours, theirs)


def pay_power(draft: Draft, caster: Character, cost: int) -> int:
    """Page 35. Returns what was paid, which is less only if the GM allows it."""
    # Ruling: it is paid before the roll, and whether or not the spell takes.
    power = sheet_of(caster).power
    draft.require(cost <= power, "ruines.no-power", "ruines.spell", name=caster.named, n=cost)
    paid = min(cost, power)
    if paid:
        draft.pay(sheet_cost(caster.id, "power", paid))
    if paid and caster.is_hero:
        # Meditation belongs to the rest: it must not get easier by spending first.
        draft.write_sheet(caster.id, rested_on=0)
    return paid


class Cast(RollingAction[Casting]):
    """Casts the spell of a `card`, for the action and the power that its words cost."""

    type = "ruines.cast"
    gm_fields = ("modifier", "target_modifier")
    inputs = Casting
    rule = staticmethod(cast)

    card: Id
    words: Annotated[tuple[Label, ...], Field(max_length=MOST_WORDS)] = ()
    """The further words to speak, by name."""
    target: Id = ""
    """Without one, a helpful spell is on the caster."""
    others: Company = ()
    """The further targets that its words allow."""
    prediction: Faces = ()
    """The faces of the die to predict, for the manoeuvre."""
    target_modifier: Amount = 0
    """Added to the side of a `target` that resists."""

    def run(self, draft: Draft) -> Casting:
        spell = self._spell(draft)
        draft.reveal(self.character)
        caster = draft.character(self.character)
        spoken = compose(spell, self.words, sheet_of(caster).mastery)
        spend_action(draft, caster)
        targets = self._targets(draft, caster, spell, spoken)
        if self.prediction:
            predict(
                draft,
                caster,
                self.prediction,
                magic_prediction_level(spoken.mastery),
                "ruines.mastery",
            )
        paid = pay_power(draft, caster, spoken.cost)

        campaign, ids = draft.campaign, tuple(target.id for target in targets)
        attempt = self.attempt_by(draft, caster, Skill(spell.skill))
        feats = tuple(magic_feats(campaign, caster, spoken, ids))
        attempt = replace(attempt, prediction=self.prediction, feats=feats)
        opening = tuple(narration.casting_begins(caster, spell, spoken, targets, paid))
        rival = self._resistance(draft.campaign, spell, targets[0])
        return Casting(opening, attempt, rival, spoken, ids, spell.against or None)

    def _spell(self, draft: Draft) -> Spell:
        spell = spells_of(draft.campaign, draft.character(self.character).id).get(self.card)
        if spell is None:
            raise Missing("not-found", field="card")
        if set(self.words) - {word.name for word in spell.words}:
            raise Invalid("invalid.choice", field="words")
        return spell

    def _targets(
        self, draft: Draft, caster: Character, spell: Spell, spoken: SpokenSpell
    ) -> list[Character]:
        ids, most = dict.fromkeys((self.target or caster.id, *self.others)), 1 + spoken.more_targets
        if spoken.harmful and not self.target:
            raise Invalid("ruines.no-target", field="target")
        if spell.against and caster.id in ids:
            raise Invalid("ruines.self-target", field="target")
        draft.require(len(ids) <= most, "ruines.too-many-targets", "ruines.spell", n=most)
        for id in ids:
            require_range(draft, caster, draft.character(id), spoken.mastery)
            draft.reveal(id)
        return [draft.character(id) for id in ids]

    def _resistance(
        self, campaign: Campaign, spell: Spell, target: Character
    ) -> Attempt | Difficulty:
        if not spell.against:
            return difficulty_of(spell.difficulty, "ruines.spell")
        if is_down(campaign, target):
            return bare_score(target, spell.against, self.target_modifier, "ruines.spell")
        return attempt_of(
            campaign, target, spell.against, gm_modifier(self.target_modifier), free=True
        )
