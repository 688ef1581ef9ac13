"""Adding, changing, moving and deleting an action."""

from typing import Annotated

from pydantic import Field

from app.games.libre.actions.narration import RULE
from app.games.libre.blueprint.actions import OwnAction
from app.games.libre.blueprint.blueprint import MOST_ACTIONS, blueprint_of
from app.games.libre.checks.blueprint import check_room, revise
from app.games.libre.formulas.names import free_name
from app.games.libre.replacing import lost_calls
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Id
from app.world.line import Line, Style
from app.world.text import Text


class SaveAction(Command):
    """Adds an action or, if the game has one of that name, replaces it."""

    type = "libre.save-action"

    action: OwnAction
    """As in a game file, with its `steps`. Without a name, it is a new one."""

    def run(self, draft: Draft) -> None:
        save_action(draft, self.action)


class MoveAction(Command):
    """Moves an action up or down. The first ones get the large buttons."""

    type = "libre.move-action"

    name: Id
    place: Annotated[int, Field(ge=1, le=MOST_ACTIONS)]
    """Its new place, counted from 1."""

    def run(self, draft: Draft) -> None:
        blueprint = blueprint_of(draft.campaign)
        moved = blueprint.action(self.name)
        actions = [action for action in blueprint.actions if action is not moved]
        actions.insert(self.place - 1, moved)
        revise(draft, blueprint.but(actions=tuple(actions)), (), "", moved.label)
        draft.say(Line(Text("libre.action-saved", label=moved.label), Style.QUIET))


class DeleteAction(Command):
    """Deletes an action. It is refused with `libre.in-use` while a field has it."""

    type = "libre.delete-action"

    name: Id

    def run(self, draft: Draft) -> None:
        blueprint = blueprint_of(draft.campaign)
        gone = blueprint.action(self.name)
        others = tuple(action for action in blueprint.actions if action is not gone)
        changed = blueprint.but(actions=others)
        draft.remove(*lost_calls(draft.campaign, changed))
        revise(draft, changed, (), "", gone.label)
        draft.note(Text("libre.action-deleted", label=gone.label), rule=RULE, icon="trash")


def save_action(draft: Draft, action: OwnAction) -> None:
    blueprint = blueprint_of(draft.campaign)
    by_name = blueprint.actions_by_name
    action = action.but(name=action.name or free_name(action.label, by_name, "action"))
    if action.name not in by_name:
        check_room(blueprint.actions, MOST_ACTIONS)
    actions = {**by_name, action.name: action}
    part = ("actions", list(actions).index(action.name))
    revise(draft, blueprint.but(actions=tuple(actions.values())), part, "action", action.label)
    style = Style.QUIET if action.name in by_name else Style.NOTE
    draft.say(
        Line(Text("libre.action-saved", label=action.label), style, rule=RULE, icon="sliders")
    )
