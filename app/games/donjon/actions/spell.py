"""A spell is a card. The book has none, and says only what Intelligence and Sagesse do to one."""

from dataclasses import dataclass
from functools import partial

from app.games.donjon.actions import narration
from app.games.donjon.actions.check import Trial, roll_under, trial_of
from app.games.donjon.card_traits import HeldCard
from app.games.donjon.characters.bonuses import bonus
from app.games.donjon.characters.our_tables import tell_credit
from app.games.donjon.characters.priest_memory import spend_memory
from app.games.donjon.characters.profile import Profile
from app.games.donjon.dice import DiceSum, gm_modifier, half, non_zero, rolled_by, throw
from app.games.donjon.effects import ModifierTarget
from app.games.donjon.health.hit_points import state_of
from app.games.donjon.health.wounds_and_healing import damage_dealt, heal_by_spell, take_damage
from app.games.donjon.sheet import Characteristic
from app.rules.areas.witnesses import witnessed_by
from app.rules.cards.moving import discard
from app.rules.draft import Draft
from app.rules.effects import count_down
from app.rules.play import Play, Verdict
from app.rules.shared.saves import affect
from app.rules.torches import light_torch
from app.world.effect import Impact, Until
from app.world.line import Audience
from app.world.text import Name, Term, Text


@dataclass(frozen=True, slots=True)
class Target:
    name: Name
    resistance: Trial | None = None
    audience: Audience = None
    """Who reads what happens to it, if an area has caught it unseen."""


@dataclass(frozen=True, slots=True)
class Casting:
    caster: Name
    hostile: bool
    """An adversary rolls, which the journal shows."""
    targets: tuple[Target, ...]
    spell: str
    damage: DiceSum
    damage_bonuses: tuple[Term, ...]
    healing: DiceSum
    healing_bonuses: tuple[Term, ...]
    impacts: tuple[Impact, ...]
    halved: bool
    """Resisting only halves the damage."""
    has_area: bool = False
    """Otherwise it has just one target."""
    credit: Text | None = None
    """The line that names the tables of ours that it used."""


def cast_spell(play: Play, casting: Casting) -> None:
    """« INTELLIGENCE » and « SAGESSE »."""
    # Ruling: a spell needs no roll to hit. Its target resists with a check.
    if casting.damage or casting.healing:
        play.at_end(count_down, Until.ROLL, casting.caster.character)
    if casting.has_area:
        cast_on_an_area(play, casting)
    else:
        cast_on_one(play, casting, casting.targets[0])
    play.at_end(tell_credit, casting.credit)


def cast_on_one(play: Play, casting: Casting, target: Target) -> None:
    play.say(narration.spell_cast(casting.caster, casting.spell, target.name))
    resisted = resists(play, target)
    if not resisted or casting.halved:
        damage = roll_spell_damage(play, casting)
        healing = 0 if resisted else roll_spell_healing(play, casting)
        take_effect(play, casting, target, resisted, damage, healing)
    if not resisted:
        leave_impacts(play, casting, [target])


def cast_on_an_area(play: Play, casting: Casting) -> None:
    # Ruling: its dice are rolled once, even if it catches nobody, and each resists for itself.
    play.say(narration.area_spell_cast(casting.caster, casting.spell))
    damage, healing = roll_spell_damage(play, casting), roll_spell_healing(play, casting)

    def strike(target: Target) -> Target | None:
        its_own = witnessed_by(play, target.audience)
        resisted = resists(its_own, target, f"check.{target.name.character}")
        take_effect(its_own, casting, target, resisted, damage, healing)
        return None if resisted else target

    struck = play.together(partial(strike, target) for target in casting.targets)
    leave_impacts(play, casting, [target for target in struck if target])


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


def resists(play: Play, target: Target, key: str = "check") -> bool:
    if target.resistance is None:
        return False
    roll = roll_under(play, target.resistance, key)
    play.conclude(Verdict("lose" if roll.succeeds else "win", -roll.margin))
    play.say(narration.resistance_result(target.name, roll.ceiling, roll.margin))
    return roll.succeeds


def take_effect(
    play: Play, casting: Casting, target: Target, resisted: bool, damage: int, healing: int
) -> None:
    """The whole of it, half of its damage, or nothing."""
    id = target.name.character
    if not resisted:
        if casting.damage:
            play.at_end(take_damage, id, damage)
        if casting.healing:
            play.at_end(heal_by_spell, id, healing)
    elif casting.damage and casting.halved:
        play.at_end(Draft.say, narration.damage_halved(target.name if casting.has_area else None))
        play.at_end(take_damage, id, half(damage))


def leave_impacts(play: Play, casting: Casting, targets: list[Target]) -> None:
    """On those who have not resisted, with one roll of their dice for all."""
    ids, caster = [target.name.character for target in targets], casting.caster.character
    play.at_end(affect, ids, casting.impacts, source=casting.spell, by=caster)


def roll_spell_damage(play: Play, casting: Casting) -> int:
    if not casting.damage:
        return 0
    damage = throw(play, "damage", casting.damage, casting.caster, *casting.damage_bonuses)
    play.say(rolled_by(casting.caster, damage, casting.hostile, "donjon.damage"))
    return damage_dealt(damage)


def roll_spell_healing(play: Play, casting: Casting) -> int:
    if not casting.healing:
        return 0
    healing = throw(play, "healing", casting.healing, casting.caster, *casting.healing_bonuses)
    play.say(rolled_by(casting.caster, healing, casting.hostile))
    return healing.total


def spend_spell(draft: Draft, caster: Profile, spell: HeldCard) -> None:
    """« Le mage ». A spell is permanent, or serves once."""
    spend_memory(draft, caster, spell)
    shown = draft.put(spell.card.but(face_down=None))
    if not spell.traits.permanent:
        discard(draft, shown, 1)
    if spell.design.light.reach:
        light_torch(draft, caster.id, spell.design.light)
