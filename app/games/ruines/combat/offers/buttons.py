"""The button of a manoeuvre."""

from app.rules.command import Command
from app.rules.proposal import Proposal
from app.world.text import Param, Text


def small_button(
    command: Command, name: str, icon: str, rule: str = "", **params: Param
) -> Proposal:
    return Proposal(command, Text(f"ruines.do.{name}", **params), rule or command.type, icon)
