"""A gauge stays between 0 and its maximum. Wounds and healing change the sheet's first one."""

from app.games.libre.blueprint import LARGEST, Kind, SheetField, blueprint_of
from app.games.libre.sheet import Sheet, sheet_of, shelved_to_review, with_numbers
from app.games.libre.values import Profile, profile
from app.rules.draft import Draft
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Json
from app.world.journal.change import Path
from app.world.line import Line
from app.world.refusal import Conflict, Invalid
from app.world.text import Text, figures

RULE = "libre.health"


def wound(draft: Draft, character: str, amount: int) -> None:
    _change(draft, draft.character(character), -amount, "libre.wounded", "drop")


def heal(draft: Draft, character: str, amount: int) -> None:
    _change(draft, draft.character(character), amount, "libre.healed", "heart")


def veiled_sheet(campaign: Campaign, character: Character) -> Json:
    """It says only whether the character still stands."""
    if (field := blueprint_of(campaign).health) is None:
        return Sheet().to_json()
    stands = sheet_of(character).numbers.get(field.name, 0) > 0
    return Sheet(numbers={field.name: int(stands), field.most: 1}).to_json()


def pass_day(draft: Draft) -> None:
    """Heroes wake with those gauges full that the GM has said a night refills."""
    campaign = draft.campaign
    refilled = [field for field in blueprint_of(campaign).fields if field.refills]
    for hero in (profile(campaign, one) for one in campaign.cast if one.is_hero):
        for field in refilled:
            if hero.written[field.name] < (full := _ceiling(hero, field)):
                told = Text("libre.rested", name=hero.character.named)
                _set(draft, draft.character(hero.character.id), field, full, told, "moon")


def check_edit(draft: Draft, one: Character, path: Path) -> None:
    typed = profile(draft.campaign, one)
    for field in typed.blueprint.of_kind(Kind.GAUGE):
        if path == ("numbers", field.most) and typed.written[field.most] < 0:
            raise Invalid("invalid.too-small", field="value", limit=0)
        most = _ceiling(typed, field)
        if path == ("numbers", field.name) and not 0 <= typed.written[field.name] <= most:
            raise Invalid("libre.gauge-range", field="value", label=field.label, most=most)


def keep_in_range(draft: Draft) -> None:
    """A value comes down with its maximum, whether that was typed, or a card or an effect went."""
    campaign = draft.campaign
    shelved = _brought_in_range(campaign, shelved_to_review(draft))
    draft.put_all((*_cast_in_range(campaign), *shelved))


@derived
def _cast_in_range(campaign: Campaign) -> tuple[Character, ...]:
    return _brought_in_range(campaign, campaign.cast)


def _brought_in_range(campaign: Campaign, characters: list[Character]) -> tuple[Character, ...]:
    gauges, brought = blueprint_of(campaign).of_kind(Kind.GAUGE), []
    for one in (Profile(campaign, each) for each in characters):
        values = {field.name: _in_range(one, field, one.written[field.name]) for field in gauges}
        if not values.items() <= one.written.items():
            brought.append(with_numbers(one.character, values))
    return tuple(brought)


def _change(draft: Draft, one: Character, by: int, key: str, icon: str) -> None:
    if (field := blueprint_of(draft.campaign).health) is None:
        raise Conflict("libre.no-gauge")
    before = profile(draft.campaign, one)
    value = _in_range(before, field, before.written[field.name] + by)
    _set(draft, one, field, value, Text(key, name=one.named, n=abs(by)), icon)


def _set(
    draft: Draft, one: Character, field: SheetField, value: int, told: Text, icon: str
) -> None:
    most = _ceiling(profile(draft.campaign, one), field)
    draft.put(with_numbers(one, {field.name: value}))
    left = Text("libre.left", label=field.label, value=value, most=most)
    draft.say(Line(told, detail=figures(left, [one.named]), rule=RULE, icon=icon))


def _in_range(one: Profile, field: SheetField, value: int) -> int:
    return max(0, min(value, _ceiling(one, field)))


def _ceiling(one: Profile, field: SheetField) -> int:
    return max(0, min(one.number(field.most), LARGEST))
