"""What a night gives back."""

from contextlib import suppress

from app.dice.formula import read_formula
from app.games.libre.blueprint.fields import SheetField
from app.games.libre.formulas.computing import value_of
from app.games.libre.formulas.profile import Profile, profile
from app.games.libre.gauges import narration
from app.games.libre.gauges.limits import in_range
from app.games.libre.sheet import with_numbers
from app.rules.draft import Draft
from app.rules.status import Gauge
from app.world.refusal import Invalid


def refill_gauges(draft: Draft) -> None:
    """Each hero's gauges get what the GM has said a night gives them."""
    campaign = draft.campaign
    for hero in (profile(campaign, one) for one in campaign.cast if one.is_hero):
        for gauge in hero.blueprint.gauges_of(hero.character):
            if (value := _after_a_night(hero, gauge)) != hero.written[gauge.name]:
                draft.put(with_numbers(draft.character(hero.character.id), {gauge.name: value}))
                rested = Gauge(hero.blueprint.words(gauge.label), value, hero.maximum(gauge))
                draft.say(narration.rested(hero.character.named, rested))


def _after_a_night(hero: Profile, gauge: SheetField) -> int:
    """A formula that fails with this hero's numbers gives nothing."""
    value = hero.written[gauge.name]
    if gauge.refills:
        return 0 if gauge.empty else hero.maximum(gauge)
    if gauge.rest:
        with suppress(Invalid):
            return in_range(hero, gauge, value + value_of(read_formula(gauge.rest), hero.values))
    return value
