"""The fields and forms that the offers of every chapter share."""

from collections.abc import Iterable
from dataclasses import replace

from app.games.aqua_somnia.character.ranks import is_black_adversary
from app.games.aqua_somnia.character.traits import rollable_traits
from app.games.aqua_somnia.rolls.narration import DIFFICULTIES
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import ready_fetish
from app.rules.command import Command
from app.rules.proposal import Choice, Fields, Input, Presentation, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

FIELDS = Fields("aqua-somnia.input")
DIFFICULTY = replace(FIELDS.one_of("difficulty", DIFFICULTIES), presentation=Presentation.SCALE)


def worded_field(name: str, wording: str, widget: Widget, choices: Iterable[Choice] = ()) -> Input:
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


def trait_input(campaign: Campaign, one: Character, name: str = "using") -> Input:
    rollable = rollable_traits(campaign, one).values()
    return FIELDS.one_of(name, (Choice(each.id, each.labelled) for each in rollable))


def fetish_input(campaign: Campaign, one: Character) -> tuple[Input, ...]:
    fetish = ready_fetish(campaign, one)
    if fetish is None:
        return ()
    key = (
        "aqua-somnia.input.fetish.boundless"
        if is_black_adversary(one)
        else "aqua-somnia.input.fetish"
    )
    label = Text(key, card=fetish.design.name, n=fetish.card.counters["dice"])
    return (Input("fetish", label, Widget.SWITCH),)
