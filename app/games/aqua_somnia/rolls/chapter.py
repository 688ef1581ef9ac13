"""The rules and commands of the rolls."""

from app.games.aqua_somnia.rolls import offers
from app.games.aqua_somnia.rolls.action import Act
from app.games.aqua_somnia.rolls.chaos import Chaos
from app.games.aqua_somnia.rolls.opposed import Oppose
from app.games.aqua_somnia.rolls.throwing.bonus_dice import set_lasting_dice_apart
from app.games.aqua_somnia.rolls.weakness import FaceWeakness
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Rolls(Chapter):
    title = Text("aqua-somnia.section.rolls")
    rules = (
        Rule("aqua-somnia.dice", page=6, has_ruling=True),
        Rule("aqua-somnia.chaos", page=6),
        Rule("aqua-somnia.action", page=24),
        Rule("aqua-somnia.opposed", page=21, has_ruling=True),
        Rule("aqua-somnia.weakness", page=24, has_ruling=True),
        Rule("aqua-somnia.reroll", page=24, has_ruling=True),
    )
    commands = (Act, Oppose, FaceWeakness, Chaos)

    proposals = staticmethod(offers.proposals)
    gm_proposals = staticmethod(offers.gm_proposals)
    callable_rolls = staticmethod(offers.callable_rolls)
    roller_options = staticmethod(offers.roller_options)
    after_step = staticmethod(set_lasting_dice_apart)
