"""The fields that proposals share. Each is labelled by the message `aqua-somnia.input.<name>`."""

from collections.abc import Iterable
from dataclasses import replace

from app.games.aqua_somnia.abilities import abilities_of
from app.games.aqua_somnia.hands import ready_fetish
from app.games.aqua_somnia.tile import is_black
from app.games.aqua_somnia.trials import DIFFICULTIES
from app.rules.command import Command
from app.rules.proposal import Choice, Input, Presentation, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def field(name: str, widget: Widget, choices: Iterable[Choice] = ()) -> Input:
    return Input(name, Text(f"aqua-somnia.input.{name}"), widget, tuple(choices))


def one_of(name: str, choices: Iterable[Choice]) -> Input:
    return field(name, Widget.ONE_OF, choices)


def asked(name: str, wording: str, widget: Widget, choices: Iterable[Choice] = ()) -> Input:
    """A field whose name alone would not say what it is for."""
    return Input(name, Text(f"aqua-somnia.ask.{wording}"), widget, tuple(choices))


def form(command: Command, rule: str, icon: str, *inputs: Input) -> Proposal:
    """Worded after the command: `aqua-somnia.do.<name>` and `aqua-somnia.hint.<name>`."""
    name = command.type.removeprefix("aqua-somnia.")
    label, hint = Text(f"aqua-somnia.do.{name}"), Text(f"aqua-somnia.hint.{name}")
    return Proposal(command, label, rule, icon, Rank.FORM, hint, inputs=inputs)


def on_the_tile(proposal: Proposal) -> Proposal:
    """What is seldom done waits under the tile, so that the action bar holds only the scene."""
    return replace(proposal, rank=Rank.PANEL)


def people(characters: Iterable[Character]) -> tuple[Choice, ...]:
    return tuple(Choice(one.id, one.name) for one in characters)


def ability_input(campaign: Campaign, one: Character, name: str = "using") -> Input:
    abilities = abilities_of(campaign, one).values()
    return one_of(name, (Choice(each.id, each.labelled) for each in abilities))


def fetish_input(campaign: Campaign, one: Character) -> tuple[Input, ...]:
    fetish = ready_fetish(campaign, one)
    if fetish is None:
        return ()
    key = "aqua-somnia.input.fetish.boundless" if is_black(one) else "aqua-somnia.input.fetish"
    label = Text(key, card=fetish.design.name, n=fetish.card.counters["dice"])
    return (Input("fetish", label, Widget.SWITCH),)


DIFFICULTY = replace(one_of("difficulty", DIFFICULTIES), presentation=Presentation.SCALE)
