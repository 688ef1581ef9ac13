"""A change to the design reaches the ready heroes and the bins too, so that they stay in step."""

from collections.abc import Callable
from typing import cast

from app.games.libre.ready_heroes import ReadyCharacter, ready_heroes_of, save_ready_heroes
from app.games.libre.sheet import sheet_of
from app.rules.draft import Draft
from app.world.campaign import ENTITIES
from app.world.character import Character
from app.world.entity import Entity, Json
from app.world.seats.bin_item import BinItem

Rewrite = Callable[[Entity], Entity]


def rewrite_everywhere(draft: Draft, rewrite: Rewrite) -> None:
    pairs = (
        (each, _in_bin(each, rewrite) if isinstance(each, BinItem) else rewrite(each))
        for each in draft.campaign.entities()
    )
    draft.put_all(after for before, after in pairs if after != before)
    ready = ready_heroes_of(draft.campaign).values()
    save_ready_heroes(draft, (_ready(hero, rewrite) for hero in ready))


def _ready(hero: ReadyCharacter, rewrite: Rewrite) -> ReadyCharacter:
    after = rewrite(Character(id="", name=hero.name, sheet=hero.sheet.to_json()))
    return hero.but(sheet=sheet_of(cast(Character, after)))


def _in_bin(item: BinItem, rewrite: Rewrite) -> BinItem:
    def rewritten(collection: str, body: Json) -> Json:
        before = ENTITIES[collection].model_validate(body)
        return body if (after := rewrite(before)) == before else after.to_json()

    held = item.contents.items()
    return item.but(contents={name: tuple(rewritten(name, b) for b in some) for name, some in held})
