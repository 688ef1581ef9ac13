"""The one shape of an offer, since all of them are on the game's own screen."""

from app.rules.command import Command
from app.rules.proposal import Fields, Input, Proposal, Rank, Widget
from app.world.text import Text

INPUTS = Fields("xhoromag.field")
ZERO = Input("zero", Text("xhoromag.do.zero"), Widget.SWITCH)


def button(command: Command, label: Text, rule: str, icon: str, *inputs: Input) -> Proposal:
    return Proposal(command, label, rule, icon, Rank.PANEL, inputs=inputs)
