"""Wounds and healing change the sheet's first gauge. An action can change any."""

from app.games.libre.blueprint.fields import SheetField
from app.games.libre.formulas.profile import Profile, profile
from app.games.libre.gauges import narration
from app.games.libre.gauges.limits import in_range
from app.games.libre.sheet import with_numbers
from app.rules.draft import Draft
from app.rules.status import Gauge
from app.world.refusal import Conflict


def wound(draft: Draft, character: str, amount: int) -> None:
    victim = profile(draft.campaign, draft.character(character))
    left = _add(draft, victim, _health(victim), -amount)
    draft.say(narration.wounded(victim.character.named, amount, left))


def heal(draft: Draft, character: str, amount: int) -> None:
    patient = profile(draft.campaign, draft.character(character))
    left = _add(draft, patient, _health(patient), amount)
    draft.say(narration.healed(patient.character.named, amount, left))


def change_gauge(draft: Draft, character: str, name: str, amount: int) -> None:
    """The character may have left the campaign while a question was open."""
    if character not in draft.campaign.characters:
        return
    one = profile(draft.campaign, draft.character(character))
    left = _add(draft, one, one.blueprint.field(name), amount)
    draft.say(narration.changed(one.character.named, amount, left))
    if not one.is_down and profile(draft.campaign, draft.character(character)).is_down:
        draft.say(narration.falls(one.character.named))


def _health(one: Profile) -> SheetField:
    if (health := one.blueprint.health_of(one.character)) is None:
        raise Conflict("libre.no-gauge")
    return health


def _add(draft: Draft, one: Profile, gauge: SheetField, amount: int) -> Gauge:
    value = in_range(one, gauge, in_range(one, gauge, one.written[gauge.name]) + amount)
    draft.put(with_numbers(one.character, {gauge.name: value}))
    return Gauge(one.blueprint.words(gauge.label), value, one.maximum(gauge))
