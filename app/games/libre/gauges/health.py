"""Wounds and healing change the sheet's first gauge."""

from app.games.libre.formulas.profile import profile
from app.games.libre.gauges import narration
from app.games.libre.gauges.limits import in_range
from app.games.libre.sheet import with_numbers
from app.rules.draft import Draft
from app.rules.status import Gauge
from app.world.character import Character
from app.world.refusal import Conflict


def wound(draft: Draft, character: str, amount: int) -> None:
    victim = draft.character(character)
    left = _add_to_health(draft, victim, -amount)
    draft.say(narration.wounded(victim.named, amount, left))


def heal(draft: Draft, character: str, amount: int) -> None:
    patient = draft.character(character)
    left = _add_to_health(draft, patient, amount)
    draft.say(narration.healed(patient.named, amount, left))


def _add_to_health(draft: Draft, character: Character, amount: int) -> Gauge:
    one = profile(draft.campaign, character)
    if (health := one.blueprint.health) is None:
        raise Conflict("libre.no-gauge")
    value = in_range(one, health, one.written[health.name] + amount)
    draft.put(with_numbers(character, {health.name: value}))
    return Gauge(health.label, value, one.maximum(health))
