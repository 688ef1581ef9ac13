"""Skills, which have any name, and tests of them."""

from app.games.escarmouche.skills import offers
from app.games.escarmouche.skills.learning import SetSkill
from app.games.escarmouche.skills.skill_test import SkillTest
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Skills(Chapter):
    title = Text("escarmouche.section.basics")
    rules = (Rule("escarmouche.skill-test", has_ruling=True),)
    commands = (SkillTest, SetSkill)

    quick_rolls = staticmethod(offers.quick_rolls)
    callable_rolls = staticmethod(offers.callable_rolls)
