"""The actions that a character could play, as proposals."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.games.libre.actions.act import MOST_TARGETS, Act
from app.games.libre.actions.aiming import Surroundings
from app.games.libre.actions.narration import RULE
from app.games.libre.actions.odds import OddsAllowance, odds_of_action
from app.games.libre.actions.sides import aim_of
from app.games.libre.actions.uses import Use, use_by_key, uses_of
from app.games.libre.blueprint.actions import Targets
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import DIE_SIZES, FieldKind, SimpleField
from app.games.libre.formulas.profile import Profile, profile
from app.games.libre.rolls.offers import MODIFIER
from app.rules.command import Command
from app.rules.proposal import Choice, Input, Presentation, Proposal, Rank, Widget
from app.world.area import AreaShape
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

TARGET_MODIFIER = Input("target_modifier", Text("libre.act.target-modifier"), Widget.NUMBER)
SHAPE = Input(
    "shape",
    Text("libre.act.shape"),
    Widget.ONE_OF,
    tuple(Choice(each, Text(f"libre.act.shape.{each or 'none'}")) for each in ("", *AreaShape)),
)
FIRST_SIZE = 2
AT_EACH_TARGET = 4
"""How many uses the API lists against each target. The others come once, with a list of them."""


class Offering:
    """One character's proposals, which share what may be spent on odds."""

    def __init__(self, one: Profile) -> None:
        self.one, self.around = one, Surroundings(one)
        self._odds = partial(odds_of_action, allowance=OddsAllowance())

    def button(self, use: Use, rank: Rank, target: Character | None = None) -> Proposal:
        """Without a choice of targets, which is slow to make."""
        aimed = (target.id,) if target and use.action.target is not Targets.NONE else ()
        blank = proposal_of(self.one.blueprint, use)
        command = blank.command.but(character=self.one.character.id, targets=aimed)
        return replace(
            blank,
            command=command,
            rank=rank,
            target="".join(aimed),
            needs_form=bool(use.fields)
            or (use.action.target is Targets.MANY and not self.is_aimable(command)),
            cost=partial(self._cost, use),
            odds=self._odds,
        )

    def form(self, use: Use, wanted: Character | None = None) -> Proposal:
        """Aimed at the one that is wanted if it can be, and otherwise at the likeliest."""
        if use.action.target is Targets.NONE:
            return self.button(use, Rank.FORM)
        around, most = self.around, self.around.range_of(use)
        aimed = around.targets_for(use)
        first = next((other for other in aimed if wanted and other.id == wanted.id), None)
        choices = tuple(
            Choice(other.id, other.name if around.is_within(most, other) else _too_far(other))
            for place, other in enumerate(aimed)
            if other is first or place < MOST_TARGETS
        )
        is_one = use.action.target is Targets.ONE
        label = Text("libre.act.target" if is_one else "libre.act.targets")
        whom = Input(
            "targets", label, Widget.SOME_OF, choices, 1 if is_one else None, Presentation.TARGETS
        )
        button = self.button(use, Rank.FORM, first or next(iter(aimed), None))
        if self.is_aimable(button.command):
            return button
        if is_one or not self.is_aimable(button.command.but(shape=AreaShape.CIRCLE, size=1)):
            return replace(button, inputs=(whom, *button.inputs))
        first_size = min(FIRST_SIZE, most or FIRST_SIZE)
        return _with_shape(button, whom, most, button.command.but(size=first_size))

    def is_aimable(self, command: Command) -> bool:
        assert isinstance(command, Act)
        return command.is_aimable(self.one.campaign)

    def _cost(self, use: Use, command: Command) -> Text | None:
        assert isinstance(command, Act)
        one, costs = self.one, use.action.cost.items()
        dues = ((gauge, use.worth(one, formula, command.given)) for gauge, formula in costs)
        parts = tuple(
            Text("libre.act.number", label=one.blueprint.label_of(gauge), value=-due)
            for gauge, due in dues
            if due and due > 0 and not one.lacks_gauge(gauge)
        )
        return Text("plain", text=parts) if parts else None


def proposals(campaign: Campaign, character: Character) -> Iterator[Proposal]:
    offering, spread = Offering(profile(campaign, character)), 0
    for use in uses_of(offering.one):
        if use.action.target is Targets.ONE and spread < AT_EACH_TARGET:
            spread += 1
            aimed = offering.around.aimed_by(aim_of(use.action))
            yield from (offering.button(use, Rank.MAIN, other) for other in aimed)
        else:
            yield offering.form(use)


def form(
    campaign: Campaign, character: Character, target: Character | None, key: str
) -> Proposal | None:
    use = use_by_key(one := profile(campaign, character), key)
    return Offering(one).form(use, target) if use else None


def proposal_of(blueprint: Blueprint, use: Use) -> Proposal:
    """For no character yet."""
    action = use.action
    inputs = [input_of(blueprint, each, f"inputs.{each.name}") for each in action.inputs]
    if use.fields:
        choices = tuple(Choice(field.name, blueprint.words(field.label)) for field in use.fields)
        inputs.insert(0, Input("field", Text("libre.act.which-field"), Widget.ONE_OF, choices))
    rollers = {roll.who for roll in action.rolls}
    inputs += [MODIFIER] * ("actor" in rollers) + [TARGET_MODIFIER] * ("target" in rollers)
    command = Act(
        character="",
        action=action.name,
        inputs={each.name: _default(each) for each in action.inputs},
        field=use.fields[0].name if use.fields else use.field,
        row=use.row,
        card=use.card,
    )
    hint = Text("plain", text=blueprint.words(action.description)) if action.description else None
    label = use.label(blueprint)
    return Proposal(command, label, RULE, action.icon, hint=hint, inputs=tuple(inputs), key=use.key)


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


def _with_shape(button: Proposal, whom: Input, most: int | None, command: Command) -> Proposal:
    """The form of an action with no area, whose targets are ticked or else caught by a shape."""
    assert isinstance(command, Act)
    if command.shape:
        whom_or_size = Input(
            "size", Text(f"libre.act.size.{command.shape}"), Widget.NUMBER, most=most
        )
    else:
        whom_or_size = whom
    inputs, refit = (SHAPE, whom_or_size, *button.inputs), partial(_with_shape, button, whom, most)
    return replace(button, command=command, inputs=inputs, refit=refit)


def _default(field: SimpleField) -> int | bool:
    return bool(field.first_value) if field.kind is FieldKind.SWITCH else field.first_value


def _too_far(other: Character) -> Text:
    return Text("libre.act.too-far", name=other.name)
