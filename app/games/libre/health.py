"""Wounds and healing change the sheet's first gauge, between 0 and its maximum."""

from app.games.libre.blueprint import LARGEST, blueprint_of
from app.games.libre.sheet import Sheet, sheet_of, with_sheet
from app.games.libre.values import profile
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Json
from app.world.line import Line
from app.world.refusal import Conflict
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


def _change(draft: Draft, one: Character, by: int, key: str, icon: str) -> None:
    """A value that somebody wrote beyond the bounds is never dragged back within them."""
    if (field := blueprint_of(draft.campaign).health) is None:
        raise Conflict("libre.no-gauge")
    gauge, sheet = profile(draft.campaign, one).gauge(field), sheet_of(one)
    least, most = min(0, gauge.value), max(gauge.value, min(gauge.most, LARGEST))
    now = max(least, min(most, gauge.value + by))
    draft.put(with_sheet(one, sheet.but(numbers={**sheet.numbers, field.name: now})))
    told = Text(key, name=one.named, n=abs(by))
    left = Text("libre.left", label=field.label, value=now, most=gauge.most)
    draft.say(Line(told, detail=figures(left, [one.named]), rule=RULE, icon=icon))
