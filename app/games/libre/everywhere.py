"""A change to the design reaches what is in a bin too, so that it comes back in step."""

from collections.abc import Callable

from app.rules.draft import Draft
from app.world.campaign import ENTITIES
from app.world.entity import Entity, Json
from app.world.seats.bin_item import BinItem

Rewrite = Callable[[Entity], Entity]


def rewrite_everywhere(draft: Draft, rewrite: Rewrite) -> None:
    pairs = (
        (each, _in_bin(each, rewrite) if isinstance(each, BinItem) else rewrite(each))
        for each in draft.campaign.entities()
    )
    draft.put_all(after for before, after in pairs if after != before)


def _in_bin(item: BinItem, rewrite: Rewrite) -> BinItem:
    def rewritten(collection: str, body: Json) -> Json:
        before = ENTITIES[collection].model_validate(body)
        return body if (after := rewrite(before)) == before else after.to_json()

    held = item.contents.items()
    return item.but(contents={name: tuple(rewritten(name, b) for b in some) for name, some in held})
