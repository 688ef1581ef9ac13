"""What the GM is told about the formulas on cards."""

from app.world.line import GM, Line
from app.world.text import Text


def cards_still_name_it(cards: int) -> Line:
    return Line(Text("libre.cards-left", n=cards), icon="cards", audience=(GM,))
