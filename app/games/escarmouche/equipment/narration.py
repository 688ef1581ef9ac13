"""What the journal says of coins and prices."""

from app.rules.narration import note
from app.world.character import Character
from app.world.line import GM, Line
from app.world.text import Text

RULE = "escarmouche.money"


def exchanges(one: Character, given: Text, got: Text) -> Line:
    told = Text("escarmouche.exchanged", name=one.named, given=given, got=got)
    return Line(told, rule=RULE, icon="coin", audience=None if one.is_hero else (GM,))


def market_set(market: Text) -> Line:
    return note("escarmouche.market.set", RULE, "shop", market=market)
