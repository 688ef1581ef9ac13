"""A spell takes its object, its skill, its points and concentration. No die is rolled."""

from dataclasses import dataclass

from app.games.escarmouche.card_traits import Gear, traits_of
from app.games.escarmouche.combat.attack import counts_as_attack
from app.games.escarmouche.combat.placement.range import require_range
from app.games.escarmouche.combat.rounds.round import pass_the_turn, require_turn
from app.games.escarmouche.combat.techniques.take_cover import require_out_of_cover
from app.games.escarmouche.combat.turn import Turn
from app.games.escarmouche.held_cards import held_card
from app.games.escarmouche.magic import narration
from app.games.escarmouche.magic.concentration import require_concentration
from app.games.escarmouche.magic.duration import one_round, with_spell_duration
from app.games.escarmouche.magic.magic_points import require_magic_points, spend_magic_points
from app.games.escarmouche.magic.resistance import resists_magic
from app.games.escarmouche.magic.spell_effects import spell_impacts, spell_range
from app.games.escarmouche.sheet import Level, sheet_of
from app.rules.cards.moving import discard
from app.rules.cards.using import use
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world.cards.card import Card, Place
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
    damage = sum(each.amount for each in casting.impacts if each.kind is ImpactKind.WOUND)
    play.conclude(Verdict("lose") if casting.resisted else Verdict("win", damage=damage))

    play.say(narration.casts(casting.caster, casting.target, casting.level))
    play.at_end(_note_action, casting)
    if casting.resisted:
        play.say(narration.resists(casting.target, casting.spell))
        play.at_end(_use_up_object, casting.card)
    else:
        play.say(narration.spell_works(damage))
        play.at_end(_take_effect, casting)
    play.at_end(pass_the_turn, casting.caster.character)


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
    if casting.hostile:
        Turn.write(draft, target, attacked=True)
    until = one_round(before, target)
    impacts = [impact.but(until=until, lasts=1) for impact in casting.impacts]
    use(draft, before.cards[casting.card], target, RULE, impacts)
    for effect in draft.campaign.effects_on(target):
        if effect is not before.effects.get(effect.id):
            draft.put(with_spell_duration(draft.campaign, effect, casting.caster.character))


class Cast(Action[Casting]):
    """Casts the spell of `card`, and pays its magic points. It takes the turn.

    `card.use` on a spell's object means this.
    """

    type = "escarmouche.cast"
    inputs = Casting
    rule = staticmethod(cast)

    card: Id
    target: Id = ""
    """By default, the caster."""

    def run(self, draft: Draft) -> Casting:
        campaign, caster = draft.campaign, draft.character(self.character)
        target = draft.character(self.target or caster.id)
        card, spell = held_card(campaign, caster, self.card)
        if spell.kind != Gear.SPELL:
            raise Invalid("invalid.choice", field="card")
        level, is_attack = traits_of(spell).level, counts_as_attack(caster, target, spell)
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
        )
