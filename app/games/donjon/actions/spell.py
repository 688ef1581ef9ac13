"""A spell is a card. The book has none, and says only what Intelligence and Sagesse do to one."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.donjon.actions import narration
from app.games.donjon.actions.check import Trial, roll_under, trial_of
from app.games.donjon.card_traits import CardKind, HeldCard, Traits
from app.games.donjon.characters.bonuses import bonus
from app.games.donjon.characters.forbidden_cards import require_usable
from app.games.donjon.characters.our_tables import credit_to, our_tables, tell_credit
from app.games.donjon.characters.priest_memory import spend_memory
from app.games.donjon.characters.profile import Profile, look_up
from app.games.donjon.dice import DiceSum, formula, gm_modifier, half, non_zero, rolled_by, throw
from app.games.donjon.effects import ModifierTarget
from app.games.donjon.health.hit_points import require_alive, state_of
from app.games.donjon.health.wounds_and_healing import damage_dealt, heal_by_spell, take_damage
from app.games.donjon.sheet import Characteristic
from app.games.donjon.turns.action import take_action
from app.games.donjon.turns.distances import require_reach
from app.games.donjon.upgrades import CAST_UPGRADES
from app.rules.cards.moving import discard
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import count_down
from app.rules.play import Play, Verdict
from app.rules.shared.impacts import inflict
from app.world.effect import Impact, Until
from app.world.entity import Amount, Id
from app.world.refusal import Invalid
from app.world.text import Name, Term, Text, Words


@dataclass(frozen=True, slots=True)
class Casting:
    caster: Name
    hostile: bool
    """An adversary rolls, which the journal shows."""
    target: Name
    spell: str
    damage: DiceSum
    damage_bonuses: tuple[Term, ...]
    healing: DiceSum
    healing_bonuses: tuple[Term, ...]
    impacts: tuple[Impact, ...]
    halved: bool
    """Resisting only halves the damage."""
    resistance: Trial | None = None
    credit: Text | None = None
    """The line that names the tables of ours that it used."""


def cast_spell(play: Play, casting: Casting) -> None:
    """« INTELLIGENCE » and « SAGESSE »."""
    # Ruling: a spell needs no roll to hit. Its target resists with a check.
    play.say(narration.spell_cast(casting.caster, casting.spell, casting.target))
    resisted = casting.resistance is not None and resist(play, casting.resistance)
    if casting.damage or casting.healing:
        play.at_end(count_down, Until.ROLL, casting.caster.character)
    if not resisted:
        full_effect(play, casting)
    elif casting.damage and casting.halved:
        half_damage(play, casting)
    play.at_end(tell_credit, casting.credit)


def spell_damage_bonuses(caster: Profile) -> tuple[Term, ...]:
    """« INTELLIGENCE ». Its bonus adds to a spell's damage."""
    intelligence = bonus(caster, Characteristic.INTELLIGENCE)
    return non_zero(intelligence, *caster.modifiers(ModifierTarget.SPELL_DAMAGE))


def resistance(target: Profile, d6: int, modifier: int) -> Trial | None:
    """« SAGESSE ». It protects against spells."""
    # Ruling: a check under Sagesse plus its bonus, with the card's d6. Nobody resists in a coma.
    if not (d6 and state_of(target).is_conscious):
        return None
    sagesse = Term(narration.BONUS, bonus(target, Characteristic.SAGESSE).amount)
    added = sagesse, *target.modifiers(ModifierTarget.RESISTANCE), gm_modifier(-modifier)
    return trial_of(target, Characteristic.SAGESSE, d6, *added)


def resist(play: Play, trial: Trial) -> bool:
    roll = roll_under(play, trial)
    play.conclude(Verdict("lose" if roll.succeeds else "win", -roll.margin))
    play.say(narration.resistance_result(trial.name, roll.ceiling, roll.margin))
    return roll.succeeds


def full_effect(play: Play, casting: Casting) -> None:
    target = casting.target.character
    if casting.damage:
        play.at_end(take_damage, target, roll_spell_damage(play, casting))
    if casting.healing:
        play.at_end(heal_by_spell, target, roll_spell_healing(play, casting))
    for impact in casting.impacts:
        play.at_end(inflict, target, impact, casting.spell)


def half_damage(play: Play, casting: Casting) -> None:
    damage = roll_spell_damage(play, casting)
    play.at_end(Draft.say, narration.damage_halved())
    play.at_end(take_damage, casting.target.character, half(damage))


def roll_spell_damage(play: Play, casting: Casting) -> int:
    damage = throw(play, "damage", casting.damage, casting.caster, *casting.damage_bonuses)
    play.say(rolled_by(casting.caster, damage, casting.hostile, "donjon.damage"))
    return damage_dealt(damage)


def roll_spell_healing(play: Play, casting: Casting) -> int:
    healing = throw(play, "healing", casting.healing, casting.caster, *casting.healing_bonuses)
    play.say(rolled_by(casting.caster, healing, casting.hostile))
    return healing.total


def spend_spell(draft: Draft, caster: Profile, spell: HeldCard) -> None:
    """« Le mage ». A spell is permanent, or serves once."""
    spend_memory(draft, caster, spell)
    shown = draft.put(spell.card.but(face_down=None))
    if not spell.traits.permanent:
        discard(draft, shown, 1)


class Cast(Action[Casting]):
    """Casts a spell, whose effects apply unless it is resisted. `card.use` on one stands for it."""

    type = "donjon.cast"
    gm_fields = ("modifier",)
    inputs = Casting
    upgrades = CAST_UPGRADES
    rule = staticmethod(cast_spell)

    card: Id
    target: Id = ""
    """By default, the caster."""
    modifier: Amount = 0
    """A positive one makes the spell harder to resist."""

    def run(self, draft: Draft) -> Casting:
        draft.reveal(self.character)
        caster = look_up(draft, self.character)
        target = look_up(draft, self.target or self.character)
        spell = caster.card(self.card)
        if spell.kind != CardKind.SPELL:
            raise Invalid("invalid.choice", field="card")
        traits = spell.traits
        take_action(draft, caster)
        require_usable(draft, caster, spell)
        require_alive(draft, target)
        require_reach(draft, caster, target, traits.range, "donjon.spell")
        spend_spell(draft, caster, spell)
        return Casting(
            caster=caster.name,
            hostile=not caster.is_hero,
            target=target.name,
            spell=spell.design.name,
            damage=formula(traits.damage),
            damage_bonuses=spell_damage_bonuses(caster),
            healing=formula(traits.healing),
            healing_bonuses=caster.modifiers(ModifierTarget.HEALING),
            impacts=spell.design.impacts,
            halved=traits.halved,
            resistance=resistance(target, traits.resist, self.modifier),
            credit=credit_to(*_our_tables(caster, target, traits)),
        )


def _our_tables(caster: Profile, target: Profile, spell: Traits) -> Iterator[Words]:
    if spell.damage:
        yield from our_tables(caster, Characteristic.INTELLIGENCE, ModifierTarget.SPELL_DAMAGE)
    if spell.healing:
        yield from our_tables(caster, ModifierTarget.HEALING)
    if spell.resist:
        yield from our_tables(target, Characteristic.SAGESSE, ModifierTarget.RESISTANCE)
