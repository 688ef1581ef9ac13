"""The fields and the wording that proposals share."""

from collections.abc import Iterable

from app.rules.command import Command
from app.rules.proposal import Choice, Input, Proposal, Rank, Widget
from app.world.character import Character
from app.world.text import Text


def field(name: str, widget: Widget = Widget.NUMBER) -> Input:
    return Input(name, Text(f"escarmouche.input.{name}"), widget)


def one_of(name: str, choices: Iterable[Choice]) -> Input:
    return Input(name, Text(f"escarmouche.input.{name}"), Widget.ONE_OF, tuple(choices))


def someone(name: str, characters: Iterable[Character]) -> Input:
    return one_of(name, (Choice(one.id, one.name) for one in characters))


def label_of(command: Command) -> Text:
    return Text(command.type.replace(".", ".do."))


def form(command: Command, rule: str, icon: str, *inputs: Input) -> Proposal:
    return Proposal(command, label_of(command), rule, icon, Rank.FORM, inputs=inputs)


def main(command: Command, rule: str, icon: str, hint: Text) -> Proposal:
    return Proposal(command, label_of(command), rule, icon, Rank.MAIN, hint)
