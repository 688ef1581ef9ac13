"""Losing hit points, and getting them back."""

from collections.abc import Callable

from app.games.donjon.characters.profile import Profile, look_up
from app.games.donjon.dice import Thrown
from app.games.donjon.effects import Condition
from app.games.donjon.gifts.narration import tumbled
from app.games.donjon.gifts.thief import tumble
from app.games.donjon.health import narration
from app.games.donjon.health.death import death_threshold
from app.games.donjon.health.hit_points import HealthState, state_of
from app.games.donjon.health.lasting_injury import risk_injury
from app.rules.draft import Draft
from app.rules.effects import lift, set_condition
from app.world.line import Line
from app.world.text import Name

Telling = Callable[[Name, int, int], Line]
"""Makes the journal's line from a name, the points lost or regained, and those that are left."""


def damage_dealt(roll: Thrown) -> int:
    # Ruling: damage is never below 0.
    return max(0, roll.total)


def take_damage(draft: Draft, character: str, damage: int) -> None:
    """« Les dégâts ». From a weapon or a spell."""
    victim = look_up(draft, character)
    taken = damage
    # Ruling: a thief tumbles only while standing.
    if state_of(victim) is HealthState.STANDING:
        taken = tumble(victim.sheet, damage)
    if taken < damage:
        draft.say(tumbled(victim.name))
    _lose(draft, victim, taken, narration.damage_taken)


def wound(draft: Draft, character: str, amount: int) -> None:
    """From a fumble, a card or the GM: there is no blow to tumble with."""
    _lose(draft, look_up(draft, character), amount, narration.wounded)


def heal(draft: Draft, character: str, amount: int) -> None:
    _regain(draft, look_up(draft, character), amount, narration.healed)


def heal_by_spell(draft: Draft, character: str, amount: int) -> None:
    _regain(draft, look_up(draft, character), amount, narration.healed_by_spell)


def _lose(draft: Draft, victim: Profile, amount: int, telling: Telling) -> None:
    if not amount or state_of(victim).is_dead_or_defeated:
        draft.say(telling(victim.name, 0, victim.sheet.hp))
        return
    # Ruling: a new wound starts the bleeding again.
    lift(draft, victim.id, Condition.BANDAGED)
    lowest = death_threshold(victim) if victim.is_hero else 0
    left = max(lowest, victim.sheet.hp - amount)
    draft.say(telling(victim.name, amount, left))
    set_hit_points(draft, victim, left)


def _regain(draft: Draft, patient: Profile, amount: int, telling: Telling) -> None:
    if state_of(patient) is HealthState.DEAD:
        draft.say(narration.beyond_healing(patient.name))
        return
    regained = max(0, min(amount, patient.sheet.hp_max - patient.sheet.hp))
    hit_points = patient.sheet.hp + regained
    # Ruling: any healing also stops the bleeding.
    if regained and hit_points < 0:
        set_condition(draft, patient.id, Condition.BANDAGED)
    draft.say(telling(patient.name, regained, hit_points))
    set_hit_points(draft, patient, hit_points)


def set_hit_points(draft: Draft, one: Profile, hit_points: int) -> None:
    """« Règle sur la vie/santé ». Each fall into a coma risks a lasting injury."""
    draft.write_sheet(one.id, hp=hit_points)
    state = state_of(look_up(draft, one.id))
    if state is state_of(one):
        return
    draft.say(narration.new_state(one.name, state, gained=hit_points - one.sheet.hp))
    if state is HealthState.COMA:
        risk_injury(draft, one.id)
    elif state is HealthState.DEAD:
        draft.write_sheet(one.id, died_at=hit_points)
