"""Weight, coins and prices."""

from app.games.escarmouche.equipment import offers
from app.games.escarmouche.equipment.coins import Exchange
from app.games.escarmouche.equipment.items import UseItem
from app.games.escarmouche.equipment.prices import SetMarket
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Equipment(Chapter):
    title = Text("escarmouche.section.gear")
    rules = (
        Rule("escarmouche.load", has_ruling=True),
        Rule("escarmouche.money", has_ruling=True),
    )
    commands = (UseItem, SetMarket, Exchange)

    gm_proposals = staticmethod(offers.market_form)
