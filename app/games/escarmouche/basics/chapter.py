"""The die is in `dice.py` and the sheet in `sheet.py`, since every chapter needs them."""

from app.games.escarmouche.basics.profiles import PROFILES, TakeProfile
from app.games.escarmouche.basics.starting_gear import BuyStartingGear
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Basics(Chapter):
    title = Text("escarmouche.section.basics")
    rules = (
        Rule("escarmouche.die", has_ruling=True),
        Rule("escarmouche.sheet", has_ruling=True),
    )
    commands = (TakeProfile, BuyStartingGear)
    tables = (PROFILES,)
