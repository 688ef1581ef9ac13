"""Cards, with no limit on what one carries. The ready ones fit any blueprint."""

from functools import lru_cache
from typing import Any

from app.games.libre.blueprint import Kind, blueprint_of
from app.rules.card_rules import CardRules, Currency
from app.rules.content.library import Library
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.text import Text, Translate, Words

KINDS = tuple(Choice(id, Text(f"libre.card.{id}")) for id in ("item", "weapon", "power", "clue"))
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


class LibreCards(CardRules):
    currencies = (Currency("coin", Text("libre.coins")),)


@lru_cache(maxsize=8)
def library(translate: Translate) -> Library:
    return Library(designs={key: design(translate, key, **READY[key]) for key in READY})


def design(translate: Translate, key: str, **fields: Any) -> Design:
    name, text = (translate(Text(f"libre.ready.{key}{part}")) for part in ("", ".text"))
    return Design(id=key, name=name, description=text, **fields)


def modifiable(campaign: Campaign) -> tuple[Choice, ...]:
    return campaign.remembered(modifiable, lambda: _modifiable(campaign))


def _modifiable(campaign: Campaign) -> tuple[Choice, ...]:
    """A card may outlive its field, or come from another campaign. It then modifies nothing."""
    labels: dict[str, Words] = {}
    for field in blueprint_of(campaign).fields:
        if field.kind is Kind.GAUGE:
            labels[field.most] = field.numbers[field.most]
        elif not field.kind.is_words:
            labels[field.name] = field.label
    aimed = (some for each in campaign.designs.values() for some in (each.modifiers, each.impacts))
    for name in sorted({each.target for some in aimed for each in some} - {"", *labels}):
        labels[name] = Text("libre.no-such-field", name=name)
    return tuple(Choice(name, label) for name, label in labels.items())
