"""The order of play, and what a turn allows."""

from app.games.donjon.turns.initiative import RollInitiative, roll_initiative_once
from app.games.donjon.turns.movement import Move
from app.games.donjon.turns.turn import EndTurn, pass_over_the_unconscious
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Turns(Chapter):
    title = Text("donjon.section.fights")
    rules = (Rule("donjon.initiative", has_ruling=True), Rule("donjon.movement", has_ruling=True))
    commands = (Move, EndTurn, RollInitiative)

    begin_round = staticmethod(roll_initiative_once)
    after_step = staticmethod(pass_over_the_unconscious)
