"""A card's save: a file names an action or a roll of the sheet, where the card holds a command."""

from app.games.libre.actions.act import Act
from app.games.libre.actions.uses import needs_a_field
from app.games.libre.blueprint.actions import Targets
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import FieldKind
from app.games.libre.files.entries import SaveEntry
from app.games.libre.files.faults import at, unknown, wrong
from app.games.libre.rolls.roll import MakeRoll
from app.world.save import Save


def save_of(blueprint: Blueprint, entry: SaveEntry) -> Save:
    """Raises `FileFault` unless the GM could call for that roll."""
    of_an_action, of_a_roll = entry.action or entry.field or entry.inputs, entry.difficulty
    if not (entry.action or entry.roll) or (of_an_action and (entry.roll or of_a_roll)):
        raise wrong("libre.file.action-or-roll")
    if entry.action:
        _check_action(blueprint, entry)
    elif entry.roll not in (rolls := [each.name for each in blueprint.of_kind(FieldKind.ROLL)]):
        raise unknown("field", entry.roll, rolls, "roll")
    roll = entry.model_dump(mode="json", exclude_defaults=True, exclude={"on_success"})
    kind = Act.type if entry.action else MakeRoll.type
    return Save(roll={"type": kind, **roll}, on_success=entry.on_success)


def entry_of(save: Save) -> SaveEntry:
    given = {key: value for key, value in save.roll.items() if key in SaveEntry.model_fields}
    return SaveEntry.model_validate({**given, "on_success": save.on_success})


def _check_action(blueprint: Blueprint, entry: SaveEntry) -> None:
    if (action := blueprint.actions_by_name.get(entry.action)) is None:
        raise unknown("action", entry.action, blueprint.actions_by_name, "action")
    if action.card or action.target is not Targets.NONE:
        raise wrong("libre.file.not-a-save", "action", name=entry.action)
    fields = [
        f.name for f in blueprint.fields if f.action == action.name and f.kind is not FieldKind.LIST
    ]
    if entry.field and entry.field not in fields:
        raise unknown("field", entry.field, fields, "field")
    if not entry.field and needs_a_field(blueprint, action):
        raise wrong("libre.file.missing", "field")
    inputs = {each.name: each for each in action.inputs}
    for name, value in entry.inputs.items():
        if name not in inputs:
            raise unknown("key", name, inputs, "inputs")
        with at("inputs", name):
            inputs[name].check_value(int(value), "")
