"""The rules and commands of falling, care and sanctuaries."""

from app.games.aqua_somnia.falling import offers
from app.games.aqua_somnia.falling.care import Care
from app.games.aqua_somnia.falling.chips import falling_chips
from app.games.aqua_somnia.falling.countdown import Wait, pass_many_turns, pass_turn
from app.games.aqua_somnia.falling.fall import Fall, start_or_end_countdowns
from app.games.aqua_somnia.falling.getting_up import GetUp, Rally
from app.games.aqua_somnia.falling.holding_the_body import HoldBody
from app.games.aqua_somnia.falling.sanctuaries.founding import Consecrate, Found
from app.games.aqua_somnia.falling.sanctuaries.offering import MakeOffering
from app.games.aqua_somnia.falling.sanctuaries.sleep import sleep_in_a_sanctuary
from app.games.aqua_somnia.falling.sanctuaries.visits import (
    EditSanctuary,
    Rejoin,
    Visit,
    end_rests,
)
from app.games.aqua_somnia.falling.waking import Wake
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Rule
from app.world.text import Text


class Falling(Chapter):
    title = Text("aqua-somnia.section.falling")
    rules = (
        Rule("aqua-somnia.down", page=31, has_ruling=True),
        Rule("aqua-somnia.healing", page=8, has_ruling=True),
        Rule("aqua-somnia.sanctuary", page=31, has_ruling=True),
    )
    commands = (
        *(Fall, GetUp, Rally, HoldBody, Wake, Care, Wait),
        *(Visit, EditSanctuary, Rejoin, MakeOffering, Found, Consecrate),
    )

    proposals = staticmethod(offers.proposals)
    gm_proposals = staticmethod(offers.gm_proposals)
    chips = staticmethod(falling_chips)

    def begin_round(self, draft: Draft) -> None:
        if draft.campaign.fight and draft.campaign.fight.round > 1:
            pass_turn(draft)

    def pass_day(self, draft: Draft) -> None:
        sleep_in_a_sanctuary(draft)
        pass_many_turns(draft)

    def after_step(self, draft: Draft) -> None:
        start_or_end_countdowns(draft)
        end_rests(draft)
