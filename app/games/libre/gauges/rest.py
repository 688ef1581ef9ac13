"""What a night gives back."""

from app.games.libre.blueprint import blueprint_of
from app.games.libre.formulas.profile import profile
from app.games.libre.gauges import narration
from app.games.libre.sheet import with_numbers
from app.rules.draft import Draft
from app.rules.status import Gauge


def refill_gauges(draft: Draft) -> None:
    """Heroes wake with those gauges full that the GM has said a night refills."""
    campaign = draft.campaign
    gauges = [field for field in blueprint_of(campaign).fields if field.refills]
    for hero in (profile(campaign, one) for one in campaign.cast if one.is_hero):
        for gauge in gauges:
            full = hero.maximum(gauge)
            if hero.written[gauge.name] < full:
                draft.put(with_numbers(draft.character(hero.character.id), {gauge.name: full}))
                draft.say(narration.rested(hero.character.named, Gauge(gauge.label, full, full)))
