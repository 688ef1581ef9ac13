"""The actions that a character could play, as buttons and for the GM to call."""

from collections.abc import Iterator, Sequence

from app.games.libre.actions.act import Act, cards_at_hand
from app.games.libre.actions.narration import RULE
from app.games.libre.blueprint.actions import FIELD, ChangeStep, MarkStep, OwnAction, Targets
from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.blueprint.fields import DIE_SIZES, FieldKind, SheetField, SimpleField
from app.games.libre.blueprint.parts import is_for
from app.games.libre.cards.traits import actions_on
from app.games.libre.formulas.profile import Profile, profile
from app.games.libre.formulas.script import script_of
from app.games.libre.rolls.offers import MODIFIER
from app.rules.proposal import Choice, Input, Proposal, Rank, Widget, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, Words


def proposals(campaign: Campaign, character: Character) -> Iterator[Proposal]:
    one = profile(campaign, character)
    blueprint = one.blueprint
    for card, design in cards_at_hand(one):
        for action in actions_on(blueprint, design):
            label = Text(
                "libre.act.with", action=blueprint.words(action.label), subject=design.name
            )
            yield from _aimed(one, action, label, card.id)
    for action in blueprint.actions:
        if not action.card:
            yield from _aimed(one, action, blueprint.words(action.label))


def callable_rolls(campaign: Campaign) -> Iterator[Proposal]:
    blueprint = blueprint_of(campaign)
    for action in blueprint.actions:
        if action.target is Targets.NONE and not action.card:
            yield from _proposal(blueprint, action, blueprint.words(action.label), None)


def targets(campaign: Campaign, character: Character) -> list[Character]:
    """Enemies first, and those who stand before those who are down."""
    actions = [a for a in blueprint_of(campaign).actions if a.target is not Targets.NONE]
    aims = {aim_of(action) for action in actions if is_for(action.side, character)}
    aimed = (o for o in campaign.fighters if any(_is_aimed_at(aim, character, o) for aim in aims))
    return sorted(aimed, key=lambda o: (o.side is character.side, profile(campaign, o).is_down))


def aim_of(action: OwnAction) -> str:
    """Unless it says, an action that takes nothing from its target and marks nothing is a help."""
    on_target = [step for step in action.steps if step.is_on_target]
    gives = (
        (isinstance(step, ChangeStep) and not step.by.startswith("-"))
        or (isinstance(step, MarkStep) and step.lift)
        for step in on_target
    )
    return action.aim or ("ally" if on_target and all(gives) else "enemy")


def input_of(blueprint: Blueprint, field: SimpleField, name: str) -> Input:
    label = Text("plain", text=blueprint.words(field.label))
    if field.kind is FieldKind.CHOICE:
        options = (Choice(each.value, blueprint.words(each.label)) for each in field.options)
        return Input(name, label, Widget.ONE_OF, tuple(options))
    if field.kind is FieldKind.DIE:
        sizes = sorted({*DIE_SIZES, field.first_value})
        return Input(
            name, label, Widget.ONE_OF, tuple(Choice(n, f"d{n}" if n else "—") for n in sizes)
        )
    if field.kind is FieldKind.SWITCH:
        return Input(name, label, Widget.SWITCH)
    return Input(
        name, label, Widget.NUMBER if field.kind.has_start else Widget.TEXT, most=field.most
    )


def _is_aimed_at(aim: str, one: Character, other: Character) -> bool:
    return aim == "anyone" or (aim == "ally") == (one.side is other.side)


def _aimed(one: Profile, action: OwnAction, label: Words, card: str = "") -> Iterator[Proposal]:
    character, blueprint = one.character, one.blueprint
    if not is_for(action.side, character):
        return
    if action.target is Targets.NONE:
        yield from _proposal(blueprint, action, label, character, card)
        return
    campaign, aim = one.campaign, aim_of(action)
    near = campaign.fighters if campaign.is_fighting(character.id) else campaign.at_hand
    aimed = [other for other in near if _is_aimed_at(aim, character, other)]
    for other in aimed:
        yield from _proposal(blueprint, action, label, character, card, other, aimed)


def _proposal(
    blueprint: Blueprint,
    action: OwnAction,
    label: Words,
    character: Character | None,
    card: str = "",
    target: Character | None = None,
    others: Sequence[Character] = (),
) -> Iterator[Proposal]:
    """None for an action that needs a field, if no field has it."""
    inputs = [input_of(blueprint, each, f"inputs.{each.name}") for each in action.inputs]
    fields = _fields_with(blueprint, action, character)
    if fields:
        choices = tuple(Choice(field.name, blueprint.words(field.label)) for field in fields)
        inputs.insert(0, Input("field", Text("libre.act.which-field"), Widget.ONE_OF, choices))
    elif _needs_a_field(blueprint, action):
        return
    if action.target is Targets.MANY:
        inputs.insert(
            0, Input("targets", Text("libre.act.targets"), Widget.SOME_OF, people(others))
        )
    command = Act(
        character=character.id if character else "",
        action=action.name,
        targets=(target.id,) if target else (),
        inputs={each.name: _default(each) for each in action.inputs},
        field=fields[0].name if fields else "",
        card=card,
    )
    yield Proposal(
        command,
        Text("plain", text=label),
        RULE,
        action.icon,
        Rank.MAIN,
        target=target.id if target else "",
        inputs=(*inputs, MODIFIER),
    )


def _default(field: SimpleField) -> int | bool:
    return bool(field.first_value) if field.kind is FieldKind.SWITCH else field.first_value


def _needs_a_field(blueprint: Blueprint, action: OwnAction) -> bool:
    script = script_of(action, blueprint.shapes)
    return FIELD in script.of_actor | script.of_target and FIELD not in blueprint.readable


def _fields_with(
    blueprint: Blueprint, action: OwnAction, character: Character | None
) -> list[SheetField]:
    """The rows of lists are tapped on the sheet."""
    own = (f for f in blueprint.fields if f.action == action.name and f.kind is not FieldKind.LIST)
    return [field for field in own if character is None or is_for(field.side, character)]
