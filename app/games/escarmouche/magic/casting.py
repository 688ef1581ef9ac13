"""A spell takes its object, its skill, its points and concentration. No die is rolled."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from app.games.escarmouche.card_traits import Gear, is_harmful, traits_of
from app.games.escarmouche.combat.attack import counts_as_attack
from app.games.escarmouche.combat.placement.range import require_range
from app.games.escarmouche.combat.rounds.round import pass_the_turn_last, require_turn
from app.games.escarmouche.combat.techniques.take_cover import require_out_of_cover
from app.games.escarmouche.combat.turn import Turn
from app.games.escarmouche.held_cards import held_card
from app.games.escarmouche.magic import narration
from app.games.escarmouche.magic.concentration import require_concentration
from app.games.escarmouche.magic.duration import one_round, with_spell_duration
from app.games.escarmouche.magic.magic_points import require_magic_points, spend_magic_points
from app.games.escarmouche.magic.resistance import resists_magic
from app.games.escarmouche.magic.several_targets import UndergoSpell
from app.games.escarmouche.magic.spell_effects import spell_impacts, spell_range
from app.games.escarmouche.sheet import Level, sheet_of
from app.rules.cards.aiming import AimedCard
from app.rules.cards.moving import discard
from app.rules.cards.using import require_allowed, use, use_on_all
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.odds import Odds
from app.rules.play import Play, Verdict
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place
from app.world.character import Character
from app.world.effect import Impact, ImpactKind
from app.world.entity import Id
from app.world.refusal import Invalid
from app.world.text import Name

RULE = "escarmouche.magic"


@dataclass(frozen=True, slots=True)
class Casting:
    caster: Name
    target: Name
    card: str
    spell: str
    level: Level
    impacts: tuple[Impact, ...]
    hostile: bool
    """It counts as an attack."""
    resisted: bool
    caught: tuple[str, ...] | None = None
    """In place of the target, those whom its area catches."""


def require_may_cast(draft: Draft, caster: Character, spell_object: Card, level: Level) -> None:
    """Chapter 4, "Pour utiliser la magie"."""
    is_touched = spell_object.place is Place.EQUIPPED
    has_skill = sheet_of(caster).magic(level) > 0
    draft.require(is_touched, "escarmouche.not-in-hand", RULE)
    draft.require(has_skill, "escarmouche.no-magic-skill", RULE, level=level.label)
    require_magic_points(draft, caster, level)
    require_concentration(draft, caster)


def cast(play: Play, casting: Casting) -> None:
    """Chapter 4, "Effets des sorts"."""
    damage = sum(each.amount for each in casting.impacts if _is_a_fixed_wound(each))
    play.conclude(Verdict("lose") if casting.resisted else Verdict("win", damage=damage))

    if casting.caught is None:
        play.say(narration.casts(casting.caster, casting.target, casting.level))
    else:
        play.say(narration.casts_on_area(casting.caster, casting.level))
    play.at_end(_note_action, casting)
    if casting.resisted:
        play.say(narration.resists(casting.target, casting.spell))
        play.at_end(_use_up_object, casting.card)
    else:
        play.say(narration.spell_works(damage))
        play.at_end(_take_effect, casting)
    play.at_end(pass_the_turn_last, casting.caster.character)


def _is_a_fixed_wound(impact: Impact) -> bool:
    return impact.kind is ImpactKind.WOUND and not impact.dice


def _note_action(draft: Draft, casting: Casting) -> None:
    Turn.write(draft, casting.caster.character, acted=True)
    if casting.hostile:
        Turn.write(draft, casting.caster.character, fought=True)


def _use_up_object(draft: Draft, id: str) -> None:
    """A scroll that serves once is spent, even though its spell is cancelled."""
    card = draft.campaign.cards[id]
    if draft.campaign.designs[card.design].consumed:
        discard(draft, card, 1)


def _take_effect(draft: Draft, casting: Casting) -> None:
    before, target = draft.campaign, casting.target.character
    card, struck = (
        before.cards[casting.card],
        (target,) if casting.caught is None else casting.caught,
    )
    for victim in struck if casting.hostile else ():
        Turn.write(draft, victim, attacked=True)
    if casting.caught is not None or before.designs[card.design].save:
        step = partial(UndergoSpell, caster=casting.caster.character, level=casting.level)
        use_on_all(draft, card, struck, RULE, casting.impacts, step)
        return
    until = one_round(before, target)
    impacts = [impact.but(until=until, lasts=1) for impact in casting.impacts]
    use(draft, card, target, RULE, impacts)
    for effect in draft.campaign.effects_on(target):
        if effect is not before.effects.get(effect.id):
            draft.put(with_spell_duration(draft.campaign, effect, casting.caster.character))


class Cast(AimedCard, Action[Casting]):
    """Casts the spell of `card`, and pays its magic points. It takes the turn.

    `card.use` on a spell's object means this.
    """

    type = "escarmouche.cast"
    inputs = Casting
    rule = staticmethod(cast)

    target: Id = ""
    """By default, the caster."""

    def range_of(self, campaign: Campaign, user: Character, design: Design) -> float | None:
        scene = campaign.scene
        return spell_range(campaign, user, design).maximum / scene.metres if scene else None

    def victim_odds(self, draft: Draft, inputs: Casting, victim: Character) -> Odds | None:
        if resists_magic(draft.campaign, victim, draft.character(self.character), inputs.level):
            return Odds({Verdict("lose"): Fraction(1)})
        return super().victim_odds(draft, inputs, victim)

    def run(self, draft: Draft) -> Casting:
        campaign, caster = draft.campaign, draft.character(self.character)
        target = caster if self.is_on_area else draft.character(self.target or caster.id)
        card, spell = held_card(campaign, caster, self.card)
        if spell.kind != Gear.SPELL:
            raise Invalid("invalid.choice", field="card")
        level, caught = traits_of(spell).level, self.caught(draft) if self.is_on_area else None
        is_attack = (
            is_harmful(spell) if self.is_on_area else counts_as_attack(caster, target, spell)
        )
        if spell.save:
            require_allowed(draft, card)
        require_turn(draft, caster)
        require_may_cast(draft, caster, card, level)
        if is_attack:
            require_out_of_cover(draft, caster)
        require_range(draft, caster, target, spell_range(campaign, caster, spell))
        # Ruling: the caster pays even for a spell that is resisted.
        spend_magic_points(draft, caster, level)
        draft.reveal(caster.id)
        return Casting(
            draft.character(caster.id).named,
            draft.character(target.id).named,
            card.id,
            spell.name,
            level,
            spell_impacts(caster, spell),
            is_attack,
            resists_magic(campaign, target, caster, level),
            None if caught is None else tuple(caught),
        )
