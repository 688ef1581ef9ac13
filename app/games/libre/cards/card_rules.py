"""Cards have no traits, and there is no limit on what one carries."""

from app.rules.card_rules import CardRules, Currency
from app.rules.proposal import Choice
from app.world.text import Text

KINDS = ("item", "weapon", "power", "clue")


class LibreCards(CardRules):
    kinds = tuple(Choice(id, Text(f"libre.card.{id}")) for id in KINDS)
    currencies = (Currency("coin", Text("libre.coins")),)
