"""Rolls, pages 11 to 15."""

from app.games.ruines.rolls import offers
from app.games.ruines.rolls.check import Check
from app.games.ruines.rolls.double_or_nothing import clear_stakes
from app.games.ruines.rolls.group import GroupCheck
from app.games.ruines.rolls.mutual_aid import MutualAid
from app.games.ruines.rolls.opposed import Opposed
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Rule
from app.world.text import Text


class Rolls(Chapter):
    title = Text("ruines.section.rolls")
    rules = (
        Rule("ruines.check", page=11, has_ruling=True),
        Rule("ruines.opposed", page=12, has_ruling=True),
        Rule("ruines.double-or-nothing", page=12, has_ruling=True),
        Rule("ruines.surpass", page=13, has_ruling=True),
        Rule("ruines.sacrifice", page=13, has_ruling=True),
        Rule("ruines.group", page=14, has_ruling=True),
        Rule("ruines.mutual-aid", page=14, has_ruling=True),
        Rule("ruines.destiny", page=15, has_ruling=True),
        Rule("ruines.flaw", page=15),
    )
    commands = (Check, Opposed, GroupCheck, MutualAid)
    precedence = 2
    proposals = staticmethod(offers.proposals)
    quick_rolls = staticmethod(offers.quick_rolls)
    callable_rolls = staticmethod(offers.callable_rolls)
    roller_options = staticmethod(offers.roller_options)
    pass_day = staticmethod(clear_stakes)

    def begin_scene(self, draft: Draft) -> None:
        if not draft.campaign.fight:
            clear_stakes(draft)
