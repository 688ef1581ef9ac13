"""A gauge stays between 0 and its maximum."""

from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.fields import SheetField
from app.games.libre.blueprint.parts import LARGEST
from app.games.libre.formulas.profile import Profile, profile
from app.games.libre.sheet import with_numbers
from app.games.libre.shelved import shelved_to_review
from app.rules.draft import Draft
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.journal.change import Path
from app.world.refusal import Invalid
from app.world.text import Words
from app.world.waiting.question import Cost


def in_range(one: Profile, gauge: SheetField, value: int) -> int:
    return max(0, min(value, one.maximum(gauge)))


def gauge_cost(character: str, gauge: str, label: Words, amount: int) -> Cost:
    path = ("sheet", "numbers", gauge)
    return Cost(Character.collection, character, path, amount, label, ceiling=LARGEST)


def check_typed_gauge(draft: Draft, character: Character, path: Path) -> None:
    one = profile(draft.campaign, character)
    for gauge in one.blueprint.gauges.values():
        if path == ("numbers", gauge.max_name) and one.written[gauge.max_name] < 0:
            raise Invalid("invalid.too-small", field="value", limit=0)
        most = one.maximum(gauge)
        if path == ("numbers", gauge.name) and not 0 <= one.written[gauge.name] <= most:
            raise Invalid(
                "libre.gauge-range", field="value", label=one.gauge(gauge).label, most=most
            )


def keep_in_range(draft: Draft) -> None:
    """A value comes down with its maximum, whether that was typed, or a card or an effect went."""
    campaign = draft.campaign
    shelved = _brought_in_range(campaign, shelved_to_review(draft))
    draft.put_all((*_cast_in_range(campaign), *shelved))


@derived
def _cast_in_range(campaign: Campaign) -> tuple[Character, ...]:
    return _brought_in_range(campaign, campaign.cast)


def _brought_in_range(campaign: Campaign, characters: list[Character]) -> tuple[Character, ...]:
    gauges, brought = blueprint_of(campaign).gauges.values(), []
    for one in (Profile(campaign, each) for each in characters):
        values = {gauge.name: in_range(one, gauge, one.written[gauge.name]) for gauge in gauges}
        if any(one.written[name] != value for name, value in values.items()):
            brought.append(with_numbers(one.character, values))
    return tuple(brought)
