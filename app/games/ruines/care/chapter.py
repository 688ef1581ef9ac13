"""Care, pages 32 and 33. Wounds and death are in `conditions/vaillance/`."""

from app.games.ruines.care import offers
from app.games.ruines.care.bandage import Bandage
from app.games.ruines.care.fatigue_check import FatigueCheck
from app.games.ruines.care.heal import Heal
from app.games.ruines.care.rest import night_of_rest
from app.games.ruines.care.revive import Revive
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Care(Chapter):
    title = Text("ruines.section.care")
    rules = (
        Rule("ruines.rest", page=33, has_ruling=True),
        Rule("ruines.heal", page=33, has_ruling=True),
        Rule("ruines.bandage", page=33),
        Rule("ruines.revive", page=33, has_ruling=True),
    )
    commands = (Heal, Bandage, Revive, FatigueCheck)
    proposals = staticmethod(offers.proposals)
    callable_rolls = staticmethod(offers.callable_rolls)
    pass_day = staticmethod(night_of_rest)
