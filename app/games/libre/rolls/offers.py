"""A sheet's rolls, as buttons and for the GM to call."""

from collections.abc import Iterator

from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.blueprint.fields import FieldKind, SheetField
from app.games.libre.formulas.profile import profile
from app.games.libre.rolls.in_words import dice_of
from app.games.libre.rolls.roll import MakeRoll
from app.rules.proposal import Choice, Input, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

LARGE_BUTTONS = 3
MODIFIER = Input("modifier", Text("libre.modifier.label"), Widget.NUMBER)
DIFFICULTY = Input("difficulty", Text("libre.total-to-reach"), Widget.NUMBER)


def proposals(campaign: Campaign, character: Character) -> Iterator[Proposal]:
    one = profile(campaign, character)
    own = (field for field in one.blueprint.fields_of(character) if field.kind is FieldKind.ROLL)
    for place, field in enumerate(own):
        yield Proposal(
            MakeRoll(character=character.id, roll=field.name),
            Text("plain", text=one.blueprint.words(field.label)),
            "libre.roll",
            "die",
            Rank.MAIN if place < LARGE_BUTTONS else Rank.QUICK,
            Text("plain", text=dice_of(one, field)),
            inputs=(MODIFIER,),
        )


def callable_rolls(campaign: Campaign) -> Iterator[Proposal]:
    blueprint = blueprint_of(campaign)
    if fields := blueprint.of_kind(FieldKind.ROLL):
        command = MakeRoll(character="", roll=fields[0].name)
        which = one_of_fields(blueprint, "roll", Text("libre.which-roll"), fields)
        inputs = (which, DIFFICULTY, MODIFIER)
        yield Proposal(command, Text("libre.a-roll"), "libre.roll", "die", inputs=inputs)


def one_of_fields(blueprint: Blueprint, name: str, label: Text, fields: list[SheetField]) -> Input:
    choices = (Choice(field.name, blueprint.words(field.label)) for field in fields)
    return Input(name, label, Widget.ONE_OF, tuple(choices))
