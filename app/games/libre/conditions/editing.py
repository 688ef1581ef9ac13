"""Adding, changing and deleting a condition."""

from typing import Annotated

from pydantic import Field

from app.games.libre.blueprint.blueprint import MOST_CONDITIONS, blueprint_of
from app.games.libre.blueprint.conditions import MOST_MODIFIERS, OwnCondition, Reminder
from app.games.libre.checks.blueprint import check_room, revise
from app.games.libre.formulas.names import free_name, name_from
from app.games.libre.replacing import lost_effects
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.effect import Modifier
from app.world.entity import Id
from app.world.refusal import Invalid
from app.world.text import Text

RULE = "libre.conditions"


class SaveCondition(Command):
    """Adds a condition or, if the game has one of that name, replaces it, for its bearers too."""

    type = "libre.save-condition"

    condition: OwnCondition
    """Without a name, it is a new one. Labelled as a reminder, it takes that one's place."""
    modifiers: Annotated[tuple[Modifier, ...], Field(max_length=MOST_MODIFIERS)] | None = None
    """In place of the condition's own, as a card has them."""

    def run(self, draft: Draft) -> None:
        blueprint, new = blueprint_of(draft.campaign), self.condition
        by_name = blueprint.conditions_by_name
        new = new.but(name=new.name or _free_name(draft, new.label))
        if self.modifiers is not None:
            new = new.but(modifiers=_by_target(self.modifiers))
        if new.name not in by_name:
            check_room(blueprint.conditions, MOST_CONDITIONS)
        conditions = {**by_name, new.name: new}
        part = ("conditions", list(conditions).index(new.name))
        changed = blueprint.but(conditions=tuple(conditions.values()))
        revise(draft, changed, part, "condition", new.label)
        draft.note(Text("libre.condition-saved", label=new.label), rule=RULE, icon=new.icon)


class DeleteCondition(Command):
    """Deletes a condition and lifts it. It gets `libre.in-use` while a step marks it."""

    type = "libre.delete-condition"

    name: Id

    def run(self, draft: Draft) -> None:
        blueprint = blueprint_of(draft.campaign)
        gone = blueprint.condition(self.name)
        others = tuple(each for each in blueprint.conditions if each is not gone)
        changed = blueprint.but(conditions=others)
        draft.remove(*lost_effects(draft.campaign, changed))
        revise(draft, changed, (), "", gone.label)
        draft.note(Text("libre.condition-deleted", label=gone.label), rule=RULE, icon="trash")


def _free_name(draft: Draft, label: str) -> str:
    taken = blueprint_of(draft.campaign).conditions_by_name
    for reminder in Reminder:
        if reminder not in taken and name_from(draft.translate(reminder.label)) == name_from(label):
            return reminder.value
    return free_name(label, taken, "condition")


def _by_target(modifiers: tuple[Modifier, ...]) -> dict[str, int]:
    amounts: dict[str, int] = {}
    for place, modifier in enumerate(modifiers):
        if modifier.target in amounts:
            raise Invalid("libre.modified-twice", field=f"modifiers.{place}.target")
        amounts[modifier.target] = modifier.amount
    return amounts
