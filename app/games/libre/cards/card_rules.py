"""There is no limit on what one carries."""

from typing import get_args

from app.games.libre.blueprint.actions import CardKind
from app.games.libre.cards.traits import Traits
from app.rules.card_rules import CardRules, Currency
from app.rules.proposal import Choice
from app.world.cards.card import Design
from app.world.text import Text


class LibreCards(CardRules):
    kinds = tuple(Choice(id, Text(f"libre.card.{id}")) for id in get_args(CardKind))
    traits = Traits
    currencies = (Currency("coin", Text("libre.coins")),)

    def comes_equipped(self, design: Design) -> bool:
        return design.kind == "weapon" or bool(design.modifiers)
