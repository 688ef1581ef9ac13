"""Making a hero. The commands come in the order of the steps."""

from app.games.donjon.creation.characteristics import Assign, KeepSet, RollScores
from app.games.donjon.creation.class_choice import ChooseClass
from app.games.donjon.creation.steps import Finish
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Creation(Chapter):
    title = Text("donjon.section.heroes")
    rules = (Rule("donjon.creation", has_ruling=True),)
    commands = (RollScores, KeepSet, Assign, ChooseClass, Finish)
