"""The two shapes of an offer. The message `escarmouche.do.<command>` labels either."""

from app.rules.command import Command
from app.rules.proposal import Fields, Input, Proposal, Rank
from app.world.text import Text

INPUTS = Fields("escarmouche.input")


def large_button(command: Command, rule: str, icon: str, hint: Text) -> Proposal:
    return Proposal(command, _label(command), rule, icon, Rank.MAIN, hint)


def form(command: Command, rule: str, icon: str, *inputs: Input) -> Proposal:
    return Proposal(command, _label(command), rule, icon, Rank.FORM, inputs=inputs)


def _label(command: Command) -> Text:
    return Text(command.type.replace(".", ".do."))
