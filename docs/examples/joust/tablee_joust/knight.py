"""The sheet."""

from app.rules.draft import Draft
from app.rules.gauged import Gauged
from app.world.character import Character
from app.world.entity import Count, parsed
from app.world.text import Text


class Knight(Gauged):
    gauges = ("vigour",)

    skill: Count = 2
    vigour: Count = 6
    vigour_max: Count = 6


def knight_of(character: Character) -> Knight:
    return parsed(Knight, character.sheet)


def change_vigour(draft: Draft, character: str, by: int) -> None:
    one = draft.character(character)
    knight = knight_of(one)
    left = max(0, min(knight.vigour_max, knight.vigour + by))
    draft.put(one.but(sheet=knight.but(vigour=left).to_json()))
    draft.note(Text("joust.vigour", name=one.named, change=left - knight.vigour), icon="heart")
