"""The commands behind the builder's controls. Each names the edition that its sender saw."""

import re
from typing import Annotated, Literal

from pydantic import StringConstraints, ValidationError

from app.dice.notation import MAX_LENGTH
from app.games.libre.actions.editing import save_action
from app.games.libre.blueprint.actions import OwnAction
from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.blueprint.fields import ROLLED_KINDS, SheetField
from app.games.libre.builder.edits.action_edits import ActionEdits
from app.games.libre.builder.edits.defaults import Defaults, Written
from app.games.libre.builder.edits.dependants import with_its_targets
from app.games.libre.builder.edits.models import ActionModel, skills_for, written_model
from app.games.libre.checks.actions import action_faults
from app.games.libre.checks.blueprint import revise
from app.games.libre.formulas.names import free_name
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Count, Id, Label
from app.world.limits import NAME_LENGTH
from app.world.line import Line, Style
from app.world.refusal import Conflict, Invalid, Missing
from app.world.text import Text
from app.world.user_input.causes import explain
from app.world.user_input.numbers import plain_number


class OnEdition(Command):
    edition: int | None = None
    """That of the blueprint. If it has another by now, the command gets `libre.other-edition`."""

    def _blueprint(self, draft: Draft) -> Blueprint:
        blueprint = blueprint_of(draft.campaign)
        if self.edition not in (None, blueprint.edition):
            raise Conflict("libre.other-edition")
        return blueprint


class AddAction(OnEdition):
    """Adds an action from a model that is fitted to the sheet, or a copy of another action."""

    type = "libre.add-action"

    model: ActionModel = ActionModel.BLANK
    copy_of: Id = ""

    def run(self, draft: Draft) -> None:
        blueprint = self._blueprint(draft)
        label = draft.translate(Text(f"libre.builder.model.{self.model}.label"))
        if self.copy_of:
            action = blueprint.action(self.copy_of)
            label = draft.translate(Text("libre.builder.new.copy", label=action.label))
        else:
            new = Defaults(blueprint, OwnAction(label=label), draft.translate)
            action = _as_action({"label": label, **written_model(self.model, new)})
        name = free_name(label, blueprint.actions_by_name, "action")
        save_action(draft, action.but(name=name, label=label[:NAME_LENGTH].strip()))
        if not self.copy_of and (skills := skills_for(self.model, blueprint)):
            _assign(draft, skills, name)


class EditAction(OnEdition):
    """Changes one thing in an action, and leaves the rest of it as it is written.

    An action gets a target, and a step its `each`, when the change calls for one.
    """

    type = "libre.edit-action"

    name: Id
    do: Literal["set", "add", "remove", "up", "down", "copy"] = "set"
    at: Id
    """A place in the action, with dots between its keys, such as `steps.0.bands.1.when`."""
    value: Annotated[str, StringConstraints(max_length=MAX_LENGTH)] = ""
    """What to set, or the kind of step to add."""
    span: tuple[Count, Count] | None = None
    """The characters of the formula there that the value replaces. By default, all."""
    number: bool = False
    """The value has to be a whole number."""

    def run(self, draft: Draft) -> None:
        blueprint = self._blueprint(draft)
        edits = ActionEdits(Defaults(blueprint, blueprint.action(self.name), draft.translate))
        try:
            self._make(edits)
        except LookupError:
            raise Missing("not-found", field="at") from None
        action = with_its_targets(_as_action(edits.written))
        for fault in action_faults(blueprint, action) if self.do in ("up", "down") else ():
            raise Conflict("libre.cannot-move", cause=fault.cause)
        save_action(draft, action)

    def _make(self, edits: ActionEdits) -> None:
        at = tuple(int(key) if key.isdecimal() else key for key in self.at.split("."))
        match self.do:
            case "set":
                value, (start, end) = self._value(), self.span or (0, 0)
                text = edits.text_at(at) if self.span else ""
                edits.set(at, text[:start] + value + text[end:])
            case "add":
                edits.add(at, self.value)
            case "remove":
                edits.remove(at)
            case "copy":
                edits.copy(at)
            case way:
                edits.move(at, -1 if way == "up" else 1)

    def _value(self) -> str:
        if not self.number:
            return self.value
        if not re.fullmatch(r"-?[0-9]+", written := plain_number(self.value.strip(), False)):
            raise Invalid("invalid.integer", field="value")
        return written


class AssignAction(OnEdition):
    """Makes a tap on a field play an action, or on each field of a section that plays none."""

    type = "libre.assign-action"

    name: Id
    do: Literal["set", "remove"] = "set"
    at: Literal["field", "section"] = "field"
    value: Label
    """The name of the field, or the heading of the section."""

    def run(self, draft: Draft) -> None:
        blueprint = self._blueprint(draft)
        action, had = blueprint.action(self.name), "" if self.do == "set" else self.name
        free = (field for field in blueprint.of_kind(*ROLLED_KINDS) if field.action == had)
        fields = [f for f in free if self.value == (f.name if self.at == "field" else f.section)]
        if not fields:
            raise Missing("not-found", field="value")
        _assign(draft, fields, action.name if self.do == "set" else "")
        draft.say(Line(Text("libre.action-saved", label=action.label), Style.QUIET))


def _assign(draft: Draft, fields: list[SheetField], action: str) -> None:
    blueprint, names = blueprint_of(draft.campaign), {field.name for field in fields}
    changed = tuple(f.but(action=action) if f.name in names else f for f in blueprint.fields)
    revise(draft, blueprint.but(fields=changed), ("fields",), "value", "")
    draft.remove(*(c for c in draft.campaign.calls.values() if c.command.get("field") in names))


def _as_action(written: Written) -> OwnAction:
    try:
        return OwnAction.model_validate(written)
    except ValidationError as error:
        raise explain(error.errors()[0], "action") from None
