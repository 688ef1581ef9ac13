"""A sheet's rolls, as buttons and for the GM to call."""

from collections.abc import Iterator

from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.fields import FieldKind, SheetField
from app.games.libre.formulas.names import with_values
from app.games.libre.formulas.profile import Profile, profile
from app.games.libre.rolls.roll import MakeRoll
from app.rules.proposal import Choice, Input, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, total

LARGE_BUTTONS = 3
MODIFIER = Input("modifier", Text("libre.modifier.label"), Widget.NUMBER)


def proposals(campaign: Campaign, character: Character) -> Iterator[Proposal]:
    one = profile(campaign, character)
    for place, field in enumerate(one.blueprint.of_kind(FieldKind.ROLL)):
        yield Proposal(
            MakeRoll(character=character.id, roll=field.name),
            Text("plain", text=one.blueprint.words(field.label)),
            "libre.roll",
            "die",
            Rank.MAIN if place < LARGE_BUTTONS else Rank.QUICK,
            Text("plain", text=filled_in(one, field)),
            inputs=(MODIFIER,),
        )


def callable_rolls(campaign: Campaign) -> Iterator[Proposal]:
    if fields := blueprint_of(campaign).of_kind(FieldKind.ROLL):
        command = MakeRoll(character="", roll=fields[0].name)
        which = one_of_fields("roll", Text("libre.which-roll"), fields)
        yield Proposal(command, Text("libre.a-roll"), "libre.roll", "die", inputs=(which, MODIFIER))


def filled_in(one: Profile, field: SheetField) -> str:
    """The formula with this character's numbers in it."""
    numbers = {name: str(n) if n >= 0 else f"(−{-n})" for name, n in one.values.items()}
    formula, added = with_values(field.formula, numbers.get), total(one.modifiers(field.name))
    return formula + f" ({added:+})".replace("-", "−") if added else formula


def one_of_fields(name: str, label: Text, fields: list[SheetField]) -> Input:
    return Input(name, label, Widget.ONE_OF, tuple(Choice(f.name, f.label) for f in fields))
