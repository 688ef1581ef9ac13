"""Adding, changing and deleting a condition."""

from app.games.libre.blueprint.blueprint import MOST_CONDITIONS, blueprint_of
from app.games.libre.blueprint.conditions import OwnCondition, Reminder
from app.games.libre.checks.blueprint import check_room, revise
from app.games.libre.formulas.names import free_name
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Id
from app.world.text import Text

RULE = "libre.conditions"


class SaveCondition(Command):
    """Adds a condition or, if the game has one of that name, replaces it, for its bearers too."""

    type = "libre.save-condition"

    condition: OwnCondition
    """Without a name, it is a new one."""

    def run(self, draft: Draft) -> None:
        blueprint, new = blueprint_of(draft.campaign), self.condition
        by_name = blueprint.conditions_by_name
        new = new.but(name=new.name or free_name(new.label, by_name, "condition"))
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
        revise(draft, blueprint.but(conditions=others), (), "", gone.label)
        if gone.name not in tuple(Reminder):
            draft.remove(*(e for e in draft.campaign.effects.values() if e.condition == gone.name))
        draft.note(Text("libre.condition-deleted", label=gone.label), rule=RULE, icon="trash")
