"""The ready cards, which fit any blueprint."""

from functools import lru_cache
from typing import Any

from app.rules.book.library import Library
from app.world.cards.card import Design
from app.world.text import Text, Translate

READY: dict[str, dict[str, Any]] = {
    "rope": {"kind": "item", "icon": "rope", "prices": {"coin": 2}},
    "kit": {
        "kind": "item",
        "icon": "heart",
        "prices": {"coin": 5},
        "consumed": True,
        "impacts": [{"kind": "heal", "amount": 4}],
    },
    "knife": {"kind": "weapon", "icon": "dagger", "prices": {"coin": 3}, "dice": "1d4"},
    "flash": {
        "kind": "power",
        "icon": "sun",
        "impacts": [{"kind": "afflict", "condition": "blinded", "until": "turn"}],
    },
    "letter": {"kind": "clue", "icon": "scroll"},
}


@lru_cache(maxsize=8)
def library(translate: Translate) -> Library:
    return Library(designs={key: ready_design(translate, key, **READY[key]) for key in READY})


def ready_design(translate: Translate, key: str, **fields: Any) -> Design:
    name, text = (translate(Text(f"libre.ready.{key}{part}")) for part in ("", ".text"))
    return Design(id=key, name=name, description=text, **fields)
