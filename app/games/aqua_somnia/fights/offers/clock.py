"""The buttons of the clock."""

from collections.abc import Iterator

from app.games.aqua_somnia.fights.clock import Rewind, StartClock, StopClock, Tick, clock_of
from app.games.aqua_somnia.rolls.forms import FIELDS
from app.rules.proposal import Proposal, Rank
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

RULE = "aqua-somnia.clock"


def rewinding(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if one.is_hero and clock_of(campaign):
        yield Proposal(
            Rewind(character=one.id), Text("aqua-somnia.do.rewind"), RULE, "undo", Rank.PANEL
        )


def clock_controls(campaign: Campaign) -> Iterator[Proposal]:
    if clock_of(campaign) is None:
        goal = (FIELDS.text("goal"),)
        yield Proposal(
            StartClock(), Text("aqua-somnia.do.clock"), RULE, "bell", Rank.FORM, inputs=goal
        )
        return
    yield Proposal(Tick(), Text("aqua-somnia.do.tick"), RULE, "bell", Rank.PANEL)
    yield Proposal(StopClock(won=True), Text("aqua-somnia.do.victory"), RULE, "flag", Rank.PANEL)
    yield Proposal(StopClock(), Text("aqua-somnia.do.stop-clock"), RULE, "close", Rank.PANEL)
