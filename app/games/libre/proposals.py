"""The buttons: a sheet's rolls, and the turn."""

from collections.abc import Iterator

from app.games.libre import rolls, turns
from app.games.libre.blueprint import Kind, SheetField, blueprint_of
from app.games.libre.names import with_values
from app.games.libre.values import Profile, profile
from app.rules.proposal import Choice, Input, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, total

LARGE_BUTTONS = 3
MODIFIER = Input("modifier", Text("libre.modifier.label"), Widget.NUMBER)


def proposals(campaign: Campaign, character: Character) -> Iterator[Proposal]:
    one = profile(campaign, character)
    for place, field in enumerate(one.blueprint.of_kind(Kind.ROLL)):
        yield Proposal(
            rolls.MakeRoll(character=character.id, roll=field.name),
            Text("plain", text=field.label),
            rolls.RULE,
            "die",
            Rank.MAIN if place < LARGE_BUTTONS else Rank.QUICK,
            Text("plain", text=spelt_out(one, field)),
            inputs=(MODIFIER,),
        )
    if campaign.fight and campaign.fight.turn == character.id:
        end = turns.EndTurn(character=character.id)
        yield Proposal(end, Text("libre.do.end-turn"), turns.RULE, "arrow")


def spelt_out(one: Profile, field: SheetField) -> str:
    """The formula with this character's numbers in it."""
    numbers = {name: str(n) if n >= 0 else f"(−{-n})" for name, n in one.values.items()}
    added = total(one.modifiers(field.name))
    return with_values(field.formula, numbers) + (
        f" ({added:+})".replace("-", "−") if added else ""
    )


def callable_rolls(campaign: Campaign) -> Iterator[Proposal]:
    if fields := blueprint_of(campaign).of_kind(Kind.ROLL):
        command = rolls.MakeRoll(character="", roll=fields[0].name)
        which = _one_of("roll", Text("libre.which-roll"), fields)
        yield Proposal(command, Text("libre.a-roll"), rolls.RULE, "die", inputs=(which, MODIFIER))


def gm_proposals(campaign: Campaign) -> Iterator[Proposal]:
    if campaign.fight and (fields := turns.rankings(blueprint_of(campaign))):
        likeliest = next((each for each in fields if each.name.startswith("init")), fields[0])
        command, label = turns.OrderFighters(name=likeliest.name), Text("libre.do.order")
        by = _one_of("name", Text("libre.order-by"), fields)
        yield Proposal(command, label, turns.RULE, "swap", Rank.FORM, inputs=(by,))


def _one_of(name: str, label: Text, fields: list[SheetField]) -> Input:
    return Input(name, label, Widget.ONE_OF, tuple(Choice(f.name, f.label) for f in fields))
