"""Casting a spell."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from pydantic import Field

from app.games.ruines.attempt import Attempt, Rolled, attempt, by_gm
from app.games.ruines.chances.settle import settle
from app.games.ruines.checks import Company
from app.games.ruines.conditions import is_down
from app.games.ruines.contest import Bar, Contest, Outcome, throw
from app.games.ruines.magic.aim import require_reach
from app.games.ruines.magic.incantation import Incantation, compose, spells_of
from app.games.ruines.magic.resonance import amplified, favour_caster, magic_feats
from app.games.ruines.magic.spreading import Spread, Twin, Wave
from app.games.ruines.magic.workings import take_effect
from app.games.ruines.rolls import difficulty_bar, unresisting
from app.games.ruines.sheet import Faces, sheet_of, write
from app.games.ruines.skills import Skill
from app.games.ruines.spell import MOST_WORDS, Spell
from app.games.ruines.telling import title
from app.games.ruines.turn import spend_action, spend_manoeuvre
from app.games.ruines.vaillance import sheet_cost
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.character import Character
from app.world.entity import Amount, Id, Label
from app.world.line import Line
from app.world.refusal import Invalid, Missing
from app.world.text import Text

RULE = "ruines.spell"


@dataclass(frozen=True, slots=True)
class Casting:
    opening: tuple[Line, ...]
    attempt: Attempt
    rival: Attempt | Bar
    spoken: Incantation
    targets: tuple[str, ...]
    against: Skill | None = None


def cast(play: Play, casting: Casting) -> None:
    """There is no double or nothing in magic: at a margin of 0, the spell takes."""
    play.say(*casting.opening)
    sides = {"caster": casting.attempt, "target": casting.rival}
    throws = play.together(
        partial(throw, play, key, side) for key, side in sides.items() if isinstance(side, Attempt)
    )
    rival = casting.rival if isinstance(casting.rival, Bar) else throws[1]
    contest = Contest(throws[0], rival, actor_wins_ties=True)
    play.conclude(contest.verdict(contest.actor))
    contest = settle(play, contest, "spell")
    feats = [feat.id for feat in contest.actor.feats]
    play.at_end(favour_caster, casting.attempt.id, feats)
    if contest.outcome(contest.actor) is Outcome.LOSE:
        play.say(Line(Text("ruines.spell-lost"), rule=RULE))
        return
    # A caster who surpassed themselves has reached the number that they fell short of.
    total = max(contest.actor.total, contest.rival.total)
    wave = Wave(spoken=amplified(casting.spoken, feats), total=total, against=casting.against)
    caster, (first, *others) = casting.attempt.id, casting.targets
    play.at_end(take_effect, wave.spoken, first)
    play.at_end(Draft.then, *(Spread(character=caster, wave=wave, target=id) for id in others))
    if "twin" in feats:
        play.at_end(Draft.then, Twin(character=caster, wave=wave, reached=casting.targets))


class Cast(Rolled[Casting]):
    """`words` names the further words to speak. Without a `target`, it is on the caster."""

    type = "ruines.cast"
    gm_fields = ("modifier", "target_modifier")
    inputs = Casting
    rule = staticmethod(cast)

    card: Id
    words: Annotated[tuple[Label, ...], Field(max_length=MOST_WORDS)] = ()
    target: Id = ""
    others: Company = ()
    prediction: Faces = ()
    target_modifier: Amount = 0

    def run(self, draft: Draft) -> Casting:
        spell = self._spell(draft)
        draft.reveal(self.character)
        caster = draft.character(self.character)
        spoken = compose(spell, self.words, sheet_of(caster).mastery)
        spend_action(draft, caster)
        targets = self._targets(draft, caster, spell, spoken)
        self._predict(draft, caster, spoken.mastery)
        paid = self._pay(draft, caster, spoken.cost)
        campaign, ids = draft.campaign, tuple(target.id for target in targets)
        own = self.attempt_by(draft, caster, Skill(spell.skill))
        feats = tuple(magic_feats(campaign, caster, spoken, ids))
        own = replace(own, prediction=self.prediction, feats=feats)
        key = "ruines.title.cast-self" if ids == (caster.id,) else "ruines.title.cast"
        names = tuple(target.named for target in targets)
        opening = [title(key, RULE, "flame", name=caster.named, spell=spoken.name, target=names)]
        if paid:
            opening.append(Line(Text("ruines.power-spent", name=caster.named, n=paid), rule=RULE))
        if spell.assumed:
            opening.append(Line(Text("ruines.spell-assumed"), rule="ruines.rage"))
        rival = self._resistance(draft, spell, targets[0])
        return Casting(tuple(opening), own, rival, spoken, ids, spell.against or None)

    def _spell(self, draft: Draft) -> Spell:
        spell = spells_of(draft.campaign, draft.character(self.character).id).get(self.card)
        if spell is None:
            raise Missing("not-found", field="card")
        if set(self.words) - {word.name for word in spell.words}:
            raise Invalid("invalid.choice", field="words")
        return spell

    def _targets(
        self, draft: Draft, caster: Character, spell: Spell, spoken: Incantation
    ) -> list[Character]:
        ids, most = dict.fromkeys((self.target or caster.id, *self.others)), 1 + spoken.more_targets
        if spoken.harmful and not self.target:
            raise Invalid("ruines.no-target", field="target")
        if spell.against and caster.id in ids:
            raise Invalid("ruines.self-target", field="target")
        draft.require(len(ids) <= most, "ruines.too-many-targets", RULE, n=most)
        for id in ids:
            require_reach(draft, caster, draft.character(id), spoken.mastery)
            draft.reveal(id)
        return [draft.character(id) for id in ids]

    def _predict(self, draft: Draft, caster: Character, mastery: int) -> None:
        if self.prediction:
            most = max(1, mastery)
            few_enough = len(self.prediction) <= most
            draft.require(few_enough, "ruines.too-many-faces", "ruines.mastery", n=most)
            spend_manoeuvre(draft, caster)
            write(draft, caster.id, prediction=self.prediction)

    def _pay(self, draft: Draft, caster: Character, cost: int) -> int:
        """Before the roll, and for good. Returns what was paid."""
        power = sheet_of(caster).power
        draft.require(cost <= power, "ruines.no-power", RULE, name=caster.named, n=cost)
        if paid := min(cost, power):
            draft.pay(sheet_cost(caster.id, "power", paid))
            if caster.is_hero:
                # Meditation belongs to the rest: it must not get easier by spending first.
                write(draft, caster.id, rested_on=0)
        return paid

    def _resistance(self, draft: Draft, spell: Spell, target: Character) -> Attempt | Bar:
        if not spell.against:
            return difficulty_bar(spell.difficulty, RULE)
        if is_down(draft.campaign, target):
            return unresisting(target, spell.against, self.target_modifier, RULE)
        return attempt(
            draft.campaign, target, spell.against, by_gm(self.target_modifier), free=True
        )
