"""The order of play."""

from app.games.libre.turns import offers
from app.games.libre.turns.order import OrderFighters, RollForOrder, open_first_round
from app.games.libre.turns.turn import EndTurn, pass_over_the_fallen
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Turns(Chapter):
    title = Text("libre.section")
    rules = (Rule("libre.turns"),)
    commands = (EndTurn, OrderFighters, RollForOrder)

    proposals = staticmethod(offers.proposals)
    gm_proposals = staticmethod(offers.gm_proposals)
    begin_round = staticmethod(open_first_round)
    after_step = staticmethod(pass_over_the_fallen)
